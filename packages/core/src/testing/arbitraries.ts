import * as fc from 'fast-check';
import { getEdgeKey, NODE_TYPES, RELATIONS } from '../graph/graph.ts';

const IDS = ['a', 'b', 'approve', 'pay', 'PAY', '__proto__'];
const text = fc.constantFrom(null, '', 'one', 'two');
const node = fc.record(
  {
    id: fc.constantFrom(...IDS),
    type: fc.constantFrom(...NODE_TYPES),
    description: fc.constantFrom('', 'one'),
    matches: fc.subarray(IDS, { maxLength: 1 }),
  },
  { requiredKeys: ['id', 'type', 'description'], noNullPrototype: true },
);

/** Small graphs over a few ids, so that two of them overlap. Edges name existing nodes; all else may be wrong. */
export const anyGraph = fc.uniqueArray(node, { selector: ({ id }) => id }).chain((inner) => {
  const nodes = [...['Start', 'End'].map((id) => ({ id, type: 'STATE', description: '' })), ...inner];
  const end = fc.constantFrom(...nodes.map(({ id }) => id));
  const edge = fc.record(
    {
      source: end,
      target: end,
      relation: fc.constantFrom(...RELATIONS),
      condition: text,
      guidance: text,
      pitfalls: text,
    },
    { noNullPrototype: true },
  );
  return fc.uniqueArray(edge, { selector: getEdgeKey }).map((edges) => ({ nodes, edges }));
});
