import { EDGE_TEXTS, formatCount, getEdgeKey, getGraphIndex } from '@procgraph/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { getSingleSelection } from '../../../canvas/index.ts';
import { SearchInput } from '../../../ui/field.tsx';
import { connectNodes } from '../actions/drawing.ts';
import { useAnalysis } from '../analysis.tsx';
import { formatConstant } from '../controls/graph-fields.tsx';
import { NodePairForm } from '../controls/node-pair-form.tsx';
import { useEditor, useView } from '../editor.ts';
import { getEdgeTexts, matchesQuery } from '../graph/search.ts';
import { useDraftPolicy } from '../policy/use-draft-policy.ts';
import { EdgeRow } from './edge-row.tsx';
import { ReplaceText } from './replace-text.tsx';

const ROW_HEIGHT = 84;

export function EdgeTable(): ReactNode {
  const editor = useEditor();
  const { graph } = useAnalysis();
  const { edges } = graph;
  const { lockedEdges } = useDraftPolicy();
  const locked = useMemo(() => new Set(lockedEdges.map(getEdgeKey)), [lockedEdges]);
  const selected = useView(({ selection }) => getSingleSelection(selection)?.key);

  // Computed only when the filter changes, so a row does not vanish while its text is being edited.
  const [hidden, setHidden] = useState<ReadonlySet<string>>(new Set());
  const filterRows = (query: string): void =>
    setHidden(new Set(edges.filter((edge) => !matchesQuery(getEdgeTexts(edge), query)).map(getEdgeKey)));
  // The index lists an edge that an invalid draft repeats only once, so the keys are unique.
  const rows = useMemo(
    () => [...getGraphIndex(graph).edges].filter(([key]) => !hidden.has(key)),
    [graph, hidden],
  );
  // Keyed by edge, not by index, so that the focus stays with its edge when another tab adds or deletes a row.
  const getItemKey = useCallback((index: number) => rows[index]?.[0] ?? index, [rows]);

  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();

  const scrollToEdge = useEffectEvent((key: string | undefined) => {
    const rowIndex = rows.findIndex(([rowKey]) => rowKey === key);
    if (rowIndex >= 0 && !scroller.current?.contains(document.activeElement))
      virtualizer.scrollToIndex(rowIndex, { align: 'center' });
  });
  useEffect(() => scrollToEdge(selected), [selected]);
  const onAdd = useCallback(
    (source: string, target: string) => connectNodes(editor, source, target),
    [editor],
  );

  return (
    <div className="absolute inset-0 flex flex-col bg-surface contain-strict">
      <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3">
        <SearchInput
          aria-label="Filter the edges"
          placeholder="Filter"
          className="w-48"
          onChange={({ target }) => filterRows(target.value)}
        />
        <ReplaceText getEditableKeys={() => new Set(rows.map(([key]) => key)).difference(locked)} />
        <p className="grow whitespace-nowrap text-muted">
          {rows.length < edges.length && `${rows.length} of `}
          {formatCount(edges.length, 'edge')}
        </p>
        <div className="w-88">
          <NodePairForm
            action="Add the edge"
            firstLabel="New edge from"
            secondLabel="New edge to"
            onSubmit={onAdd}
          />
        </div>
      </div>
      <div ref={scroller} className="min-h-0 grow scroll-pt-8 overflow-auto [overflow-anchor:none]">
        <table aria-label="Edges" aria-rowcount={rows.length + 1} className="data-table table-fixed">
          <thead>
            <tr>
              <th className="w-[22%]">Edge</th>
              {EDGE_TEXTS.map((field) => (
                <th key={field}>{formatConstant(field)}</th>
              ))}
              <th className="w-10">
                <span className="sr-only">Delete</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr style={{ height: items[0]?.start ?? 0 }} />
            {items.map(({ index }) => {
              const [key = '', edge] = rows[index] ?? [];
              return (
                edge && (
                  <EdgeRow
                    key={key}
                    ref={virtualizer.measureElement}
                    index={index}
                    edge={edge}
                    isLocked={locked.has(key)}
                    isSelected={key === selected}
                  />
                )
              );
            })}
            <tr style={{ height: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
          </tbody>
        </table>
        {rows.length === 0 && (
          <p className="p-8 text-center text-muted">
            {edges.length > 0 ? 'No edge matches the filter.' : 'There are no edges yet. Add one above.'}
          </p>
        )}
      </div>
    </div>
  );
}
