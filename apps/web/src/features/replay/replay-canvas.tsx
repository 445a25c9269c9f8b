import type { GraphUsage } from '@procgraph/api';
import { diffGraphs, type GraphEdge, type Policy } from '@procgraph/core';
import { clsx } from 'clsx';
import { MapPinOff } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';

import {
  buildLocationDecorations,
  buildPolicyDecorations,
  type CanvasHandle,
  createSelection,
  type Decorations,
  emphasizeElements,
  GraphCanvas,
  Legend,
  LOCATION_LEGEND,
  mergeDecorations,
} from '../../canvas/index.ts';
import { useDraft } from '../../stores/draft.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatEdgeUsage } from './format-edge-usage.ts';
import { getLocation, type PaneProps, type Replay } from './replay.ts';

const LEGEND = <Legend items={LOCATION_LEGEND} />;
const PASS_THROUGH_LEGEND = <Legend items={[...LOCATION_LEGEND, 'through']} />;

export function ReplayCanvas(props: PaneProps & { policy: Policy }): ReactNode {
  const { replay, index, policy, usage, selectedEdge, onSelectEdge, className } = props;
  const { graph } = replay.against;
  const { node } = getLocation(replay, index);

  const canvas = useRef<CanvasHandle>(null);
  const getPathDecorations = useMemo(() => createPathTracer(replay), [replay]);
  const fixedDecorations = useMemo(
    () =>
      mergeDecorations(
        buildPolicyDecorations(policy),
        buildUsageDecorations(usage),
        buildRewordingDecorations(replay),
      ),
    [policy, usage, replay],
  );
  const decorations = mergeDecorations(
    fixedDecorations,
    getPathDecorations(index),
    buildLocationDecorations(graph, node, replay.toolNames),
  );
  const hasPassThrough = decorations.edges?.values().some(({ emphasis }) => emphasis === 'through');

  const isFirstLocation = useRef(true);
  useEffect(() => {
    if (node === null) return;
    // The step is painted before the viewport follows it.
    const timer = setTimeout(() => {
      // Only the first location zooms in, so that a user who zooms out to see the whole path stays there.
      canvas.current?.revealElement(
        { kind: 'node', key: node },
        { includeNeighbours: true, ...(isFirstLocation.current && { zoomIn: true }) },
      );
      isFirstLocation.current = false;
    });
    return () => clearTimeout(timer);
    // Another graph, or the usage footers, change the cards that must be in view.
  }, [node, graph, usage]);
  useEffect(() => {
    if (selectedEdge !== undefined) canvas.current?.revealElement({ kind: 'edge', key: selectedEdge });
  }, [selectedEdge]);

  return (
    <div className={clsx('relative contain-strict', className)}>
      <GraphCanvas
        ref={canvas}
        label="The episode on the graph"
        graph={graph}
        positions={useDraft()?.positions}
        decorations={decorations}
        selection={createSelection(selectedEdge === undefined ? null : { kind: 'edge', key: selectedEdge })}
        onSelect={({ edges }) => onSelectEdge(edges[0])}
      >
        {hasPassThrough ? PASS_THROUGH_LEGEND : LEGEND}
      </GraphCanvas>
      {node === null && (
        <Badge tone="warn" icon={MapPinOff} className="pointer-events-none absolute top-3 left-3">
          Off the graph, so its context is the whole graph
        </Badge>
      )}
    </div>
  );
}

function buildUsageDecorations(usage: GraphUsage | undefined): Decorations {
  const served = usage?.edges.filter((edge) => edge.served > 0) ?? [];
  return { edges: new Map(served.map((edge) => [edge.key, { evidence: formatEdgeUsage(edge) }])) };
}

/** Shows word diffs on the cards whose texts differ from the baseline's. */
function buildRewordingDecorations({ baseline, against }: Replay): Decorations {
  const changes = baseline ? diffGraphs(baseline.graph, against.graph) : [];
  return {
    edges: new Map(
      changes.flatMap(({ kind, key, before, after }) =>
        kind === 'edge' && before && after ? [[key, { previous: before }]] : [],
      ),
    ),
  };
}

/** Returns a function that highlights the nodes and edges passed before a step. */
function createPathTracer({ steps }: Replay): (index: number) => Decorations {
  const [nodes, edges] = [new Map<string, number>(), new Map<GraphEdge, number>()];
  // In reverse, so that each element keeps the first step that passed it.
  for (const [index, step] of [...steps.entries()].reverse()) {
    for (const id of [step.before.node, step.after.node, ...step.edges.map(({ target }) => target)]) {
      if (id !== null) nodes.set(id, index);
    }
    for (const edge of step.edges) edges.set(edge, index);
  }
  const listPassed = <Element,>(firstIndexes: Map<Element, number>, index: number): Element[] =>
    [...firstIndexes].filter(([, first]) => first < index).map(([element]) => element);
  return (index) => emphasizeElements(listPassed(nodes, index), listPassed(edges, index), 'traced');
}
