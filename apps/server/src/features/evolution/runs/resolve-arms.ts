import type { Arm, ExperimentSettings } from '@procgraph/api';
import type { Trial } from '@procgraph/core';
import type { Workspace } from '../../../platform/workspace.ts';
import { findTrialEpisode, type TrialEpisode } from '../../episodes/index.ts';
import { getGraph } from '../../projects/index.ts';
import { examineEdits } from '../candidates/examine.ts';
import { getGraphFingerprint } from '../candidates/fingerprint.ts';
import { getCandidateRow } from '../queries/candidates.ts';
import type { GraphUnderTest } from './dispatcher.ts';
import { computeTrialKey } from './episode-runner.ts';
import { type ResolvedSetup, resolveSetup } from './setup.ts';

export interface ResolvedArm extends Pick<Arm, 'label'> {
  version: number;
  setup: ResolvedSetup;
  subject: GraphUnderTest;
  /** The stored episode that stands in for `trial`, if there is one. */
  findReusedEpisode(trial: Trial): TrialEpisode | undefined;
}

/** Resolves each arm's setup and graph. Throws if an arm's `edits` fail the checks. */
export function resolveArms(
  workspace: Workspace,
  project: string,
  { arms, candidate }: { arms: readonly Arm[] } & Pick<ExperimentSettings, 'candidate'>,
  defaultVersion: number,
): ResolvedArm[] {
  const { db } = workspace;
  const row = candidate === undefined ? undefined : getCandidateRow(db, project, candidate);

  const resolveSubject = (version: number, edits: Arm['edits']): GraphUnderTest => {
    const base = getGraph(db, project, version);
    if (!edits) return { graph: base, version, candidate: null };
    const graph = examineEdits(db, { project, base: version }, edits).graph ?? base;
    return row?.fingerprint === getGraphFingerprint(graph)
      ? { graph, version: null, candidate: row.id }
      : { graph, version: null, candidate: null, variant: { version, edits } };
  };
  const resolved = arms.map((arm) => {
    const version = arm.version ?? defaultVersion;
    const setup = resolveSetup(workspace.getConfig(), arm);
    return { label: arm.label, version, setup, subject: resolveSubject(version, arm.edits) };
  });

  // An agent with no `version` may have changed since the candidate's run. Its episodes from that run are reused only
  // for a trial that every arm ran then, so that no pair compares an old episode with a new one.
  return resolved.map((arm) => ({
    ...arm,
    findReusedEpisode(trial) {
      const isVersioned = arm.setup.agent.version !== undefined;
      const run = isVersioned ? Number.MAX_SAFE_INTEGER : row?.run;
      if (!row || !run) return undefined;
      const findScored = ({ setup, subject }: typeof arm): TrialEpisode | undefined => {
        const trialKey = computeTrialKey(setup, subject, trial);
        const episode = findTrialEpisode(db, { project, run, trialKey, reusesEarlierRuns: isVersioned });
        return episode?.score === null ? undefined : episode;
      };
      return isVersioned || resolved.every(findScored) ? findScored(arm) : undefined;
    },
  }));
}
