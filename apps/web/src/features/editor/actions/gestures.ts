import { type Graph, getGraphIndex, makeEdge } from '@procgraph/core';
import { type EditingHandlers, getSingleSelection, type Point, ROW_PITCH } from '../../../canvas/index.ts';
import type { Editor } from '../editor.ts';
import { addEdge, addNode, getUniqueName, insertNode } from '../graph/edits.ts';
import {
  applyStructuralEdit,
  connectNodes,
  getNodePositions,
  renameDraftNode,
  updateEdgeIdentity,
} from './drawing.ts';

const DEFAULT_NODE_ID = 'step';

/** What each gesture on the canvas does to the draft. */
export function createEditingHandlers(editor: Editor): Omit<EditingHandlers, 'TextField'> {
  const addNewNode = (position: Point, build: (graph: Graph, id: string) => Graph): void => {
    const { graph } = editor.draft.content;
    const id = getUniqueName(getGraphIndex(graph).nodes, DEFAULT_NODE_ID);
    applyStructuralEdit(editor, build(graph, id), { nodes: [id], edges: [] }, new Map([[id, position]]));
    if (editor.view.getState().mode === 'canvas') editor.canvas.current?.startRename(id);
  };
  return {
    onAdd: (position) => addNewNode(position, addNode),
    onAddConnected: (source, position) =>
      addNewNode(position, (graph, id) => addEdge(addNode(graph, id), makeEdge(source, id))),
    onInsert: (edge, position) => addNewNode(position, (graph, id) => insertNode(graph, edge, id)),
    onConnect: (source, target) => connectNodes(editor, source, target),
    onReconnect: (edge, ends) => updateEdgeIdentity(editor, edge, ends),
    onRename: (id, name) => renameDraftNode(editor, id, name),
    onMove: (positions) => editor.draft.change({ positions }),
  };
}

/** Adds a node after the selected node, or into the selected edge, or else in the middle of the view. */
export function addAtSelection(editor: Editor): void {
  const { nodes, edges } = getGraphIndex(editor.draft.content.graph);
  const selected = getSingleSelection(editor.view.getState().selection);
  const edge = selected?.kind === 'edge' ? edges.get(selected.key) : undefined;
  const source = edge?.source ?? nodes.get(selected?.key ?? '')?.id;
  const from = source === undefined ? undefined : getNodePositions(editor).get(source);
  const position = editor.canvas.current?.findFreePosition(from && { x: from.x, y: from.y + ROW_PITCH }) ?? {
    x: 0,
    y: 0,
  };
  const handlers = createEditingHandlers(editor);
  if (edge) handlers.onInsert(edge, position);
  else if (source === undefined) handlers.onAdd(position);
  else handlers.onAddConnected(source, position);
}
