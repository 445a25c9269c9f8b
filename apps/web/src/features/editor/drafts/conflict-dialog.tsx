import { type MergeConflict, type MergeSide, toText } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import type { MergeChoices } from '../../../stores/draft-content.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';

const SIDES = ['mine', 'theirs'] as const;

interface ConflictDialogProps {
  title: string;
  conflicts: readonly MergeConflict[];
  /** What each side is called. */
  names: Record<MergeSide, string>;
  onResolve(choices: MergeChoices): void;
  onClose(): void;
}

/** No side is preselected, so an accidental Enter overwrites nothing. */
export function ConflictDialog({
  title,
  conflicts,
  names,
  onResolve,
  onClose,
}: ConflictDialogProps): ReactNode {
  const [choices, setChoices] = useState<MergeChoices>(new Map());
  return (
    <ConfirmDialog
      title={title}
      description="Choose what to keep where the two differ. Every other change from both sides is kept."
      size="lg"
      action="Merge"
      disabled={conflicts.some(({ id }) => !choices.has(id))}
      onConfirm={() => onResolve(choices)}
      onClose={onClose}
    >
      {conflicts.length > 1 && (
        <div className="grid grid-cols-2 gap-2">
          {SIDES.map((side) => (
            <Button key={side} onClick={() => setChoices(new Map(conflicts.map(({ id }) => [id, side])))}>
              {names[side]}, everywhere
            </Button>
          ))}
        </div>
      )}
      {conflicts.map((conflict) => (
        <fieldset key={conflict.id} className="grid min-w-0 grid-cols-2 gap-2">
          <legend className="mb-1 font-medium wrap-anywhere">{conflict.message}</legend>
          {SIDES.map((side) => (
            <label
              key={side}
              className="card flex cursor-pointer items-start gap-2 p-2.5 has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                type="radio"
                name={conflict.id}
                className="mt-1 accent-accent"
                checked={choices.get(conflict.id) === side}
                onChange={() => setChoices(new Map(choices).set(conflict.id, side))}
              />
              <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">
                <span className="block text-xs text-muted">{names[side]}</span>
                {describeOutcome(conflict, side)}
              </span>
            </label>
          ))}
        </fieldset>
      ))}
    </ConfirmDialog>
  );
}

function describeOutcome(conflict: MergeConflict, side: MergeSide): ReactNode {
  if (conflict.field === null) return conflict[side] ? 'Keep it, with the changes' : 'Delete it';
  return toText(conflict[side]) || <i>Empty</i>;
}
