import type { Step } from '../trajectory/trajectory.ts';

const COMPARED_FIELDS = ['action', 'input', 'error', 'observation'] as const;

/** Two episodes of one task, to be shown side by side. Each index is null if there is no such difference. */
export interface Alignment {
  /** The first step that differs in what was done or what came back. All before it are the same. */
  firstDifference: number | null;
  /** What differs there. `length` means that one episode has ended. */
  differsIn: (typeof COMPARED_FIELDS)[number] | 'length' | null;
  /** The first step, up to `firstDifference`, whose guidance differs. */
  firstOtherGuidance: number | null;
}

export function alignEpisodes(first: readonly Step[], second: readonly Step[]): Alignment {
  const longer = first.length >= second.length ? first : second;
  const findFirstIndex = (differs: (a?: Step, b?: Step) => boolean): number | null => {
    const index = longer.findIndex((_, stepIndex) => differs(first[stepIndex], second[stepIndex]));
    return index < 0 ? null : index;
  };
  const firstDifference = findFirstIndex((a, b) => findDifference(a, b) !== null);
  const guidanceIndex = findFirstIndex(
    (a, b) => Boolean(a && b) && (a?.guidance?.text ?? '') !== (b?.guidance?.text ?? ''),
  );
  return {
    firstDifference,
    differsIn:
      firstDifference === null ? null : findDifference(first[firstDifference], second[firstDifference]),
    firstOtherGuidance:
      guidanceIndex !== null && guidanceIndex <= (firstDifference ?? guidanceIndex) ? guidanceIndex : null,
  };
}

function findDifference(a?: Step, b?: Step): Alignment['differsIn'] {
  return a && b ? (COMPARED_FIELDS.find((field) => a[field] !== b[field]) ?? null) : 'length';
}
