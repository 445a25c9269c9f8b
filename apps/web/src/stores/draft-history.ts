import type { MergeConflict } from '@procgraph/core';
import { type DraftContent, type MergeChoices, mergeContent } from './draft-content.ts';

const MAX_STEP_COUNT = 500;
const TYPING_PAUSE_MS = 1500;

/** Consecutive keystrokes in one `field` are coalesced into one undo step. */
export interface Keystroke {
  field: string;
  at: number;
}

/** One undo or redo step. */
interface UndoStep {
  from: DraftContent;
  to: DraftContent;
}

export interface DraftHistory {
  content: DraftContent;
  undos: readonly UndoStep[];
  redos: readonly UndoStep[];
  /** Set while the latest change is a keystroke. */
  typing: Keystroke | null;
}

export function createHistory(content: DraftContent): DraftHistory {
  return { content, undos: [], redos: [], typing: null };
}

export function recordChange(
  history: DraftHistory,
  content: DraftContent,
  typing: Keystroke | null = null,
): DraftHistory {
  const { undos, typing: before } = history;
  const last = undos.at(-1);
  const continues =
    last?.from === history.content &&
    typing &&
    before?.field === typing.field &&
    typing.at - before.at < TYPING_PAUSE_MS;
  const steps = continues
    ? undos.with(-1, { from: content, to: last.to })
    : [...undos.slice(1 - MAX_STEP_COUNT), { from: content, to: history.content }];
  return { content, undos: steps, redos: [], typing };
}

/**
 * Applies the last step of one stack as a three-way merge, so what another tab or a run has changed since stays.
 * Where that conflicts with the step, the later change wins, and the conflict is returned in `skipped`.
 */
export function applyHistoryStep(
  history: DraftHistory,
  stack: 'undos' | 'redos',
): { history: DraftHistory; skipped: MergeConflict[] } {
  const step = history[stack].at(-1);
  if (!step) return { history, skipped: [] };
  const other = stack === 'undos' ? 'redos' : 'undos';
  const merged = mergeContent(step.from, step.to, history.content);
  const skipped = merged.conflicts;
  const choices: MergeChoices = new Map(skipped.map(({ id }) => [id, 'theirs']));
  const { content } =
    skipped.length > 0 ? mergeContent(step.from, step.to, history.content, choices) : merged;
  return {
    history: {
      ...history,
      content,
      typing: null,
      [stack]: history[stack].slice(0, -1),
      [other]: [...history[other], { from: content, to: history.content }],
    },
    skipped,
  };
}
