import {
  type Change,
  checkGraph,
  createProblem,
  diffGraphs,
  findBackEdges,
  formatEdgeName,
  type Graph,
  isCheckpointActive,
  type Policy,
  type Problem,
} from '@procgraph/core';
import { createContext, type ReactNode, startTransition, use, useEffect, useMemo, useState } from 'react';
import { useProject } from '../../api/use-project.ts';
import type { DraftContent } from '../../stores/draft-content.ts';
import { useEditor } from './editor.ts';

const DEBOUNCE_MS = 200;

/** The draft with its problems and diff. It is debounced during typing, so actions must read `DraftStore` instead. */
interface Analysis extends DraftContent {
  problems: readonly Problem[];
  changes: readonly Change[];
}

const AnalysisContext = createContext<Analysis | null>(null);

export function useAnalysis(): Analysis {
  const analysis = use(AnalysisContext);
  if (!analysis) throw new Error('useAnalysis needs an AnalysisProvider around it.');
  return analysis;
}

export function AnalysisProvider({ children }: { children: ReactNode }): ReactNode {
  const { policy } = useProject();
  const content = useDebouncedContent();
  const { graph } = content;
  const base = content.base.graph;
  const problems = useMemo(
    () => [
      ...checkGraph(graph, policy, base),
      ...findCycleCuts(graph, policy),
      ...findInactiveCheckpoints(graph, base, policy),
    ],
    [graph, policy, base],
  );
  const changes = useMemo(() => diffGraphs(base, graph), [base, graph]);
  const analysis = useMemo(() => ({ ...content, problems, changes }), [content, problems, changes]);
  return <AnalysisContext value={analysis}>{children}</AnalysisContext>;
}

/** The draft's content, debounced while the user types so that no keystroke waits for analysis. */
function useDebouncedContent(): DraftContent {
  const { draft } = useEditor();
  const [content, setContent] = useState(draft.content);
  useEffect(() => {
    let timer: number | undefined;
    const updateContent = (): void => setContent(draft.content);
    const unsubscribe = draft.state.subscribe((state, before) => {
      if (state.content === before.content) return;
      clearTimeout(timer);
      // A transition, so that the next keystroke interrupts it.
      if (state.typing) timer = window.setTimeout(() => startTransition(updateContent), DEBOUNCE_MS);
      else updateContent();
    });
    updateContent();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [draft]);
  return content;
}

function findCycleCuts(graph: Graph, { cycles }: Policy): Problem[] {
  return (cycles === 'repair' ? findBackEdges(graph) : []).map((edge) =>
    createProblem('cycle-cut', `${formatEdgeName(edge)} closes a cycle, so the gate would cut it.`, { edge }),
  );
}

/** Checkpoints that guard nothing in `base` either. `checkGraph` reports those that the draft deactivates. */
function findInactiveCheckpoints(graph: Graph, base: Graph, { checkpoints }: Policy): Problem[] {
  return checkpoints
    .filter((checkpoint) => !isCheckpointActive(base, checkpoint) && !isCheckpointActive(graph, checkpoint))
    .map(({ before, require }) =>
      createProblem(
        'checkpoint-inactive',
        `The checkpoint "${before} only after ${require}" does not apply: no node matches "${before}".`,
      ),
    );
}
