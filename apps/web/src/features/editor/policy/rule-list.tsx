import type { Policy } from '@procgraph/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ElementRef } from '../../../canvas/index.ts';
import { IconButton } from '../../../ui/button.tsx';
import { revealElement } from '../actions/drawing.ts';
import { changePolicy } from '../actions/project-settings.ts';
import { useEditor } from '../editor.ts';

export interface Rule {
  text: string;
  element: ElementRef;
  buildRemoval(policy: Policy): Partial<Policy>;
}

/** A list of locks or checkpoints. Each row selects its element and has a remove button. */
export function RuleList({ rules, verb }: { rules: readonly Rule[]; verb: string }): ReactNode {
  const editor = useEditor();
  return (
    <ul className="-my-1 empty:hidden">
      {rules.map(({ text, element, buildRemoval }) => (
        <li key={`${element.kind} ${element.key} ${text}`} className="flex items-center gap-1">
          <button
            type="button"
            className="min-w-0 grow cursor-pointer text-left wrap-anywhere hover:underline"
            onClick={() => revealElement(editor, element)}
          >
            {text}
          </button>
          <IconButton icon={X} label={`${verb} ${text}`} onClick={() => changePolicy(editor, buildRemoval)} />
        </li>
      ))}
    </ul>
  );
}
