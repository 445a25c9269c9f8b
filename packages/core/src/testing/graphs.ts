import { makeEdge } from '../graph/graph.ts';

/** `buildChainGraph('Start a End', 'a a')`: each chain is a path, and every edge has a guidance text. */
export function buildChainGraph(...chains) {
  const paths = chains.map((chain) => chain.split(' '));
  return {
    nodes: [...new Set(paths.flat())].map((id) => ({
      id,
      type: /^(start|end)$/i.test(id) ? 'STATE' : 'ACTION',
      description: '',
    })),
    edges: paths.flatMap((path) =>
      path.slice(1).map((target, index) => makeEdge(path[index], target, { guidance: `Go to ${target}.` })),
    ),
  };
}

export function buildActionSteps(...actions) {
  return actions.map((action) => ({ action, input: '{}', observation: 'ok', error: null }));
}
