import '@xyflow/react/style.css';
import '../src/styles.css';
import { getEdgeKey, getNeighbourhood } from '@procgraph/core';
import { ReactFlow } from '@xyflow/react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { buildLocationDecorations, GraphCanvas } from '../src/canvas/index.ts';
import { createSizedGraph } from '../src/canvas/testing/graphs.ts';

// The page that e2e/bench/targets/highlight.ts times: a key press highlights the next node, on GraphCanvas or,
// with ?plain, on React Flow as its examples use it.
const graph = createSizedGraph(1000, 2000);
const COLUMNS = 32;

function ProcgraphCanvas({ located }: { located: string | null }): ReactNode {
  const decorations = useMemo(() => buildLocationDecorations(graph, located), [located]);
  return <GraphCanvas graph={graph} decorations={decorations} minimap={false} />;
}

function PlainCanvas({ located }: { located: string | null }): ReactNode {
  const { hop1, hop2 } = getNeighbourhood(graph, located);
  const highlighted = new Set([...hop1, ...hop2]);
  const nodes = graph.nodes.map(({ id }, index) => ({
    id,
    position: { x: (index % COLUMNS) * 200, y: Math.floor(index / COLUMNS) * 100 },
    width: 150,
    height: 40,
    measured: { width: 150, height: 40 },
    data: { label: id },
    style: { opacity: id === located ? 1 : 0.3 },
  }));
  const edges = graph.edges.map((edge) => ({
    id: getEdgeKey(edge),
    source: edge.source,
    target: edge.target,
    style: { opacity: highlighted.has(edge) ? 1 : 0.3 },
  }));
  return <ReactFlow nodes={nodes} edges={edges} minZoom={0.05} fitView />;
}

function Page(): ReactNode {
  const [presses, setPresses] = useState(0);
  useEffect(() => addEventListener('keydown', () => flushSync(() => setPresses((count) => count + 1))), []);
  const Canvas = location.search === '?plain' ? PlainCanvas : ProcgraphCanvas;
  return <Canvas located={graph.nodes[(presses * 7) % graph.nodes.length]?.id ?? null} />;
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Page />);
