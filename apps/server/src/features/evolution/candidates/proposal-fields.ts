import { describeChange, type ExaminedProposal, type Proposal } from '@procgraph/core';
import type { CandidateRow } from '../queries/candidates.ts';
import { getGraphFingerprint } from './fingerprint.ts';

export type ProposalFields = Pick<
  CandidateRow,
  'edits' | 'exchanges' | 'graph' | 'fingerprint' | 'problems' | 'flags' | 'changes' | 'touches'
>;

/** The candidate columns that describe a proposal. */
export function toProposalFields(examined: ExaminedProposal): ProposalFields {
  const { edits, exchanges, graph, problems, flags, changes } = examined;
  const nodes = changes.flatMap((change) =>
    change.kind === 'node' ? [change.key] : [change.element.source, change.element.target],
  );
  return {
    edits,
    exchanges,
    graph,
    problems,
    flags,
    fingerprint: graph && getGraphFingerprint(graph),
    changes: changes.map(describeChange),
    touches: {
      nodes: [...new Set(nodes)],
      edges: changes.filter(({ kind }) => kind === 'edge').map(({ key }) => key),
    },
  };
}

/** Returns null until a refiner or a person has proposed edits. */
export function getProposal({ edits, problems, exchanges }: CandidateRow): Proposal | null {
  return edits || exchanges.length > 0 ? { edits, problems, exchanges } : null;
}
