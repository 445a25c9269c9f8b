import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits, buildGuidanceContext, DEFAULT_POLICY, graphSchema, locate, readEdits } from './index.ts';
import { getReferencePath, referenceDir } from './testing/index.ts';

const readCases = (file) =>
  readFileSync(getReferencePath('conformance', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const listEndpoints = (edges) => edges.map(({ source, target }) => [source, target]).sort();

describe.skipIf(!referenceDir)("agrees with the paper authors' implementation", () => {
  it('on applying edit sets', () => {
    for (const [line, { cycles, graph, edits: raw, expected }] of readCases('edits.jsonl').entries()) {
      const { edits } = readEdits(raw);
      const applied = edits && applyEdits(graphSchema.parse(graph), edits, { ...DEFAULT_POLICY, cycles });
      expect(applied?.ok ?? false, `line ${line + 1}`).toBe(expected.ok);
      if (!expected.ok) continue;
      expect(
        {
          nodes: applied.graph.nodes.map(({ id }) => id).sort(),
          edges: applied.graph.edges.map((e) => [e.source, e.relation, e.target, e.guidance]).sort(),
          cut: listEndpoints(applied.cut),
        },
        `line ${line + 1}`,
      ).toEqual({ nodes: expected.nodes, edges: expected.edges.toSorted(), cut: expected.cut.toSorted() });
    }
  });

  it('on neighbourhoods', () => {
    for (const { graph, after, expected } of readCases('neighbourhoods.jsonl')) {
      const { hop1, hop2 } = buildGuidanceContext(graph, locate(graph, after ? [{ action: after }] : []));
      expect({ hop1: listEndpoints(hop1), hop2: listEndpoints(hop2) }).toEqual(expected);
    }
  });
});
