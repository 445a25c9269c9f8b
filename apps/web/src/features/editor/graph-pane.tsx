import { getGraphIndex } from '@procgraph/core';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useMemo } from 'react';
import {
  buildLocationDecorations,
  buildPolicyDecorations,
  buildProblemDecorations,
  GraphCanvas,
  getSingleSelection,
  Legend,
  type LegendItem,
  mergeDecorations,
} from '../../canvas/index.ts';
import { createEditingHandlers } from './actions/gestures.ts';
import { useAnalysis } from './analysis.tsx';
import { EdgeTextArea } from './controls/graph-fields.tsx';
import { useEditor, useView } from './editor.ts';
import { useDraftPolicy } from './policy/use-draft-policy.ts';
import { EmptyGraphPanel } from './seeding/empty-graph-panel.tsx';
import { UncitedPassages } from './seeding/uncited-passages.tsx';
import { EdgeTable } from './table/edge-table.tsx';

/** The canvas stays mounted under the table: it keeps its camera, and still places nodes and draws exports. */
export function GraphPane(): ReactNode {
  const isTable = useView(({ mode }) => mode === 'table');
  return (
    <div className="relative min-h-0 grow">
      <div inert={isTable} className={clsx('absolute inset-0 contain-strict', isTable && 'opacity-0')}>
        <DraftCanvas />
      </div>
      {isTable && <EdgeTable />}
    </div>
  );
}

function DraftCanvas(): ReactNode {
  const editor = useEditor();
  const policy = useDraftPolicy();
  const { graph, positions, problems } = useAnalysis();
  const selection = useView((view) => view.selection);
  const editing = useMemo(() => ({ ...createEditingHandlers(editor), TextField: EdgeTextArea }), [editor]);

  const selected = getSingleSelection(selection);
  const previewed =
    selected?.kind === 'node' && getGraphIndex(graph).nodes.has(selected.key) ? selected.key : null;
  const decorations = useMemo(() => {
    // An edge's own marks already show which texts are empty.
    const marked = problems.filter(({ code }) => code !== 'empty-text');
    const hops = { ...buildLocationDecorations(graph, previewed, policy.tools), dimRest: false };
    return mergeDecorations(buildPolicyDecorations(policy), hops, buildProblemDecorations(graph, marked));
  }, [graph, policy, problems, previewed]);

  useEffect(() => {
    // A graph that is too large to read when fitted opens at its entry.
    const key = getGraphIndex(editor.draft.content.graph).entry;
    const first =
      getSingleSelection(editor.view.getState().selection) ?? (key && { kind: 'node' as const, key });
    if (first) editor.canvas.current?.revealElement(first, { zoomIn: true });
  }, [editor]);

  const legend: LegendItem[] = previewed === null ? [] : ['hop1', 'hop2'];
  if (decorations.edges?.values().some(({ emphasis }) => emphasis === 'through')) legend.push('through');
  if (problems.some(({ path }) => path)) legend.push('bypass');
  return (
    <GraphCanvas
      ref={editor.canvas}
      label="Draft"
      {...{ graph, positions, decorations, selection, editing }}
      onSelect={(next) => editor.view.setState({ selection: next })}
    >
      {legend.length > 0 && <Legend items={legend} />}
      {graph.nodes.length <= 2 ? <EmptyGraphPanel /> : <UncitedPassages />}
    </GraphCanvas>
  );
}
