import { formatCount, getEdgeKey, type Problem } from '@procgraph/core';
import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { applyStructuralEdit, revealElement } from './actions/drawing.ts';
import { changePolicy } from './actions/project-settings.ts';
import { useAnalysis } from './analysis.tsx';
import { useEditor } from './editor.ts';
import { findFix } from './graph/fixes.ts';
import { useDraftPolicy } from './policy/use-draft-policy.ts';

const MAX_LISTED_COUNT = 100;

const SEVERITY_STYLES = {
  error: { icon: CircleX, color: 'text-bad' },
  warning: { icon: TriangleAlert, color: 'text-warn' },
  note: { icon: Info, color: 'text-muted' },
};

/** A bar with the most severe problem, which expands to the whole list. */
export function Problems(): ReactNode {
  const { problems } = useAnalysis();
  const [isOpen, setOpen] = useState(false);
  const listed = problems.slice(0, isOpen ? MAX_LISTED_COUNT : 1);
  const counts = [...Map.groupBy(problems, ({ severity }) => severity)].map(([severity, { length }]) =>
    formatCount(length, severity),
  );
  return (
    <section
      aria-label="Problems"
      className="flex max-h-44 min-h-9 shrink-0 items-start gap-2 overflow-auto border-t px-2 py-1"
    >
      {problems.length === 0 ? (
        <p className="flex h-7 items-center gap-2 px-1.5 text-muted">
          <CircleCheck className="text-good" />
          No problems
        </p>
      ) : (
        <>
          <ul className="min-w-0 grow">
            {listed.map((problem, index) => (
              <ProblemRow key={index} problem={problem} isExpanded={isOpen} />
            ))}
            {isOpen && problems.length > listed.length && (
              <li className="px-1.5 py-1 text-muted">and {problems.length - listed.length} more</li>
            )}
          </ul>
          <Button
            variant="ghost"
            aria-expanded={isOpen}
            className="sticky top-0"
            onClick={() => setOpen(!isOpen)}
          >
            {counts.join(', ')}
            {isOpen ? <ChevronDown /> : <ChevronUp />}
          </Button>
        </>
      )}
    </section>
  );
}

function ProblemRow({ problem, isExpanded }: { problem: Problem; isExpanded: boolean }): ReactNode {
  const editor = useEditor();
  const policy = useDraftPolicy();
  const { graph, base } = useAnalysis();
  const { node, edge, severity, message } = problem;
  const { icon: Icon, color } = SEVERITY_STYLES[severity];
  const fix = findFix(problem, { graph, base: base.graph, policy });
  const revealSubject = (): void => {
    if (edge) revealElement(editor, { kind: 'edge', key: getEdgeKey(edge) });
    else if (node !== undefined) revealElement(editor, { kind: 'node', key: node });
  };
  const applyFix = (): void => {
    // The rendered graph can lag a keystroke, so the fix is recomputed on the current draft.
    const currentFix = findFix(problem, { graph: editor.draft.content.graph, base: base.graph, policy });
    if (currentFix && 'buildGraph' in currentFix) applyStructuralEdit(editor, currentFix.buildGraph());
    else if (currentFix) void changePolicy(editor, () => currentFix.policy);
  };
  return (
    <li className="flex items-start gap-2">
      <button
        type="button"
        disabled={!edge && node === undefined}
        className="flex min-w-0 items-start gap-2 rounded-md px-1.5 py-1 text-left enabled:cursor-pointer enabled:hover:bg-raised"
        onClick={revealSubject}
      >
        <Icon role="img" aria-label={severity} className={clsx('mt-[3px]', color)} />
        <span className={isExpanded ? 'wrap-anywhere' : 'truncate'}>{message}</span>
      </button>
      {fix && (
        <button type="button" className="link max-w-64 shrink-0 truncate py-1" onClick={applyFix}>
          {fix.label}
        </button>
      )}
    </li>
  );
}
