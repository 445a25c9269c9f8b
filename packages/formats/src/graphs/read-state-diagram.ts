import { state } from '@mermaid-js/diagram-state';
import { parseModel, stripLabelMarkup } from './mermaid-source.ts';

/**
 * Parses a Mermaid state diagram into nodes and edges. A composite state is a node that leads to its first states,
 * and the transitions that leave it start at its own end marker, if it has one.
 */
export function parseStateDiagram(source: string, fileName: string): object {
  const { states, regions, transitions } = parseModel(state.parse, source, fileName);
  const regionParents = new Map(regions.map(({ id, parent }) => [id, parent]));
  const nodeIds = new Map<string, string>();
  const exits = new Map<string, string>();
  const nodes = new Map<string, object>();
  for (const { id, kind, descriptions, parent } of states) {
    const composite = parent && (regionParents.get(parent) ?? parent);
    const markers = { start: composite ?? 'Start', end: composite ? `${composite} end` : 'End' };
    const nodeId = kind === 'start' || kind === 'end' ? markers[kind] : id;
    nodeIds.set(id, nodeId);
    if (kind === 'end' && composite) exits.set(composite, nodeId);
    if (kind === 'start' && composite) continue;
    nodes.set(nodeId, {
      id: nodeId,
      ...(kind !== 'plain' && { type: kind === 'choice' ? 'REASONING' : 'STATE' }),
      description: descriptions.map(stripLabelMarkup).join('\n'),
      ...(composite && { subgraph: composite }),
    });
  }
  const edges = transitions.map(({ from, to, label }) => ({
    source: exits.get(from) ?? nodeIds.get(from),
    target: nodeIds.get(to),
    condition: stripLabelMarkup(label) || null,
  }));
  // `[*] --> Start` would otherwise become a self-loop.
  return {
    nodes: [...nodes.values()],
    edges: edges.filter(
      ({ source, target }, index) => source !== target || transitions[index]?.from === transitions[index]?.to,
    ),
  };
}
