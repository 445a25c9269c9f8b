import type { RejectedProposal } from '../../evolution/refiner.ts';
import type { EditSet } from '../../graph/edits.ts';
import { formatEdgeName } from '../../graph/graph.ts';

/** `bundled`: rejected once among other edits, which may have been the cause. */
export type RejectionStatus = 'untried' | 'bundled' | 'rejected';

/** Looks up `findingEdits` in the rejection memory. `connectedEdits` adds the edges that join them to the graph. */
export function getRejectionStatus(
  findingEdits: EditSet,
  connectedEdits: EditSet,
  memory: readonly RejectedProposal[],
): RejectionStatus {
  const [own, all] = [getEditKeys(findingEdits), getEditKeys(connectedEdits)];
  const rejections = memory
    .map(({ edits }) => getEditKeys(edits))
    .filter((rejected) => own.every((key) => rejected.includes(key)));
  if (rejections.length === 0) return 'untried';
  const alone = rejections.some((rejected) => rejected.every((key) => all.includes(key)));
  return alone || rejections.length > 1 ? 'rejected' : 'bundled';
}

function getEditKeys({ add_edges, delete_edges }: EditSet): string[] {
  return [
    ...add_edges.map((edge) =>
      JSON.stringify([formatEdgeName(edge), edge.condition, edge.guidance, edge.pitfalls]),
    ),
    ...delete_edges.map(formatEdgeName),
  ];
}
