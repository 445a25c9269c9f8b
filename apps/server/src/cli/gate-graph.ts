import type { Candidate, EvolutionSettings, Run } from '@procgraph/api';
import {
  checkGraph,
  convertChangesToEdits,
  createInvalidDecision,
  diffGraphs,
  filterErrors,
  formatCandidateReason,
  type Graph,
  type Problem,
  type Verdict,
} from '@procgraph/core';
import { getCandidate, launchRun, stopRun } from '../features/evolution/index.ts';
import { getGraph, getProject } from '../features/projects/index.ts';
import type { Workspace } from '../platform/workspace.ts';
import { followRun } from './follow-run.ts';

export interface GateResult {
  verdict: Verdict | 'unchanged';
  reason: string;
  base: number;
  retained: Graph;
  graph: Graph;
  /** Absent if the graph was invalid or unchanged, and so never run. */
  measured?: { run: Run; candidate: Candidate };
}

/** Gates a graph file's contents against `head`, in this process. */
export async function gateGraph(
  workspace: Workspace,
  project: string,
  { graph, problems }: { graph: Graph; problems: readonly Problem[] },
  settings: EvolutionSettings,
): Promise<GateResult> {
  const { db } = workspace;
  const { head: base, policy } = getProject(db, project);
  const retained = getGraph(db, project, base);
  const graphs = { base, retained, graph };

  // The file is checked as it is written: applying it as edits would silently drop the edges of a removed node.
  const errors = filterErrors([...problems, ...checkGraph(graph, policy, retained)]);
  if (errors.length > 0)
    return {
      ...graphs,
      verdict: 'invalid',
      reason: formatCandidateReason(createInvalidDecision(errors).reason),
    };
  const changes = diffGraphs(retained, graph);
  if (changes.length === 0)
    return { ...graphs, verdict: 'unchanged', reason: `Unchanged: it is the same graph as v${base}.` };

  const submission = { base, edits: convertChangesToEdits(changes) };
  const stopped = await followRun(workspace, project, () =>
    launchRun(workspace, project, { ...settings, submission }),
  );
  const isFinished = stopped.status === 'finished';
  // A gate's run is never resumed, and cancelling it closes its candidate.
  if (!isFinished && stopped.status !== 'cancelled') stopRun(workspace, project, stopped.id, 'cancelled');
  const candidate = getCandidate(db, project, stopped.rounds[0]?.id ?? 0);
  return {
    ...graphs,
    graph: candidate.graph ?? graph,
    verdict: candidate.verdict ?? 'inconclusive',
    reason: isFinished
      ? (candidate.reason ?? '')
      : `Inconclusive: the run stopped before its verdict. ${stopped.reason}`,
    measured: { run: stopped, candidate },
  };
}
