import '@xyflow/react/base.css';
import './canvas.css';
import {
  Background,
  type NodeChangeset,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useReactFlowStoreApi,
} from '@xyflow/react';
import {
  type MouseEvent,
  type ReactNode,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { Loading } from '../ui/states.tsx';
import { CanvasContext, createCanvasStore, useCanvasStore } from './canvas-store.ts';
import { startEditing } from './cards/start-editing.ts';
import { EdgeLayer } from './edge-layer.tsx';
import { EditingOverlay } from './editing/editing-overlay.tsx';
import { useNodeDrag } from './editing/use-node-drag.ts';
import type { FlowNode } from './flow-node.tsx';
import { EDITING_OPTIONS, READ_ONLY_OPTIONS } from './flow-options.ts';
import { GRID, getBounds, snapToGrid } from './geometry/box.ts';
import { Minimap } from './minimap.tsx';
import { EMPTY_SCENE, findNewNodePosition, getNodeBoxes, getScenePositions } from './scene.ts';
import { NO_SELECTION } from './selection.ts';
import type { GraphCanvasProps } from './types.ts';
import { useCamera } from './use-camera.ts';
import { useScene } from './use-scene.ts';
import { useSelectionGestures } from './use-selection-gestures.ts';
import { useVisibleScene } from './use-visible-scene.ts';
import { ZoomControls } from './zoom-controls.tsx';

export function GraphCanvas(props: GraphCanvasProps): ReactNode {
  const [store] = useState(createCanvasStore);
  return (
    <CanvasContext value={store}>
      <ReactFlowProvider nodeOrigin={READ_ONLY_OPTIONS.nodeOrigin}>
        <Canvas {...props} />
      </ReactFlowProvider>
    </CanvasContext>
  );
}

function Canvas(props: GraphCanvasProps): ReactNode {
  const {
    decorations = {},
    selection = NO_SELECTION,
    onSelect,
    editing,
    minimap = true,
    label = 'Graph',
  } = props;
  const store = useCanvasStore();
  const flow = useReactFlow();
  const { optionsStore } = useReactFlowStoreApi<FlowNode>();
  const selecting = useSelectionGestures(store);
  const dragging = useNodeDrag(store);
  const { scene, getLaidOutScene } = useScene(props, dragging.dragged);
  const fitKey = useMemo(
    () => (editing ? '' : JSON.stringify(getBounds(getNodeBoxes(scene)))),
    [editing, scene],
  );
  const camera = useCamera({ shared: props.camera, getLaidOutScene, fitKey });
  const shownScene = camera.isInitialized ? scene : EMPTY_SCENE;
  const visible = useVisibleScene(shownScene, selecting.boxedIds ?? selection.nodes);

  // React Flow copies its `nodes` prop in a passive effect, which would paint the edges a frame before their nodes.
  useLayoutEffect(
    () => optionsStore.getState().setNodes(visible.flowNodes),
    [optionsStore, visible.flowNodes],
  );
  useLayoutEffect(() => {
    const { openCard } = store.getState();
    store.setState({
      scene,
      decorations,
      selection,
      selectedEdges: new Set(selection.edges),
      onSelect,
      editing,
      ...(openCard && !scene.edges.has(openCard.key) && { openCard: null }),
    });
  });

  useImperativeHandle(props.ref, () => ({
    fitView: camera.fitView,
    revealElement: camera.revealElement,
    getPositions: () => getScenePositions(scene),
    findFreePosition: (near = camera.getViewportBox()) => findNewNodePosition(scene, near),
    startRename(id) {
      store.setState({ renaming: id });
      camera.revealElement({ kind: 'node', key: id }, { zoomIn: true });
    },
    startEditing(key) {
      camera.revealElement({ kind: 'edge', key }, { zoomIn: true });
      return startEditing(store, key);
    },
    exportImage: async (format) =>
      (await import('./export-image.tsx')).exportImage(scene, decorations, format),
  }));

  const onNodesChange = useCallback(
    (changes: NodeChangeset<FlowNode>) => {
      selecting.onChanges(changes);
      dragging.onChanges(changes);
    },
    [selecting.onChanges, dragging.onChanges],
  );
  const onDoubleClick = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    if (!editing || !(target instanceof Element)) return;
    const id = target.closest('[data-node]')?.getAttribute('data-node');
    if (id) store.setState({ renaming: id });
    else if (target.matches('.react-flow__pane'))
      editing.onAdd(snapToGrid(flow.screenToFlowPosition({ x, y })));
  };

  return (
    <div
      data-canvas
      data-detail={visible.detail}
      data-dim={decorations.dimRest || undefined}
      aria-busy={!getLaidOutScene || !camera.isInitialized || !visible.isComplete}
      tabIndex={-1}
      className="graph-canvas"
    >
      <ReactFlow
        {...(editing ? EDITING_OPTIONS : READ_ONLY_OPTIONS)}
        {...selecting.handlers}
        aria-label={label}
        onNodesChange={onNodesChange}
        onDoubleClick={onDoubleClick}
        onViewportChange={camera.onViewportChange}
      >
        {(visible.detail === 'cards' || visible.detail === 'conditions') && <Background gap={2 * GRID} />}
        <EdgeLayer
          scene={shownScene}
          edges={visible.edges}
          bounds={visible.bounds}
          detail={visible.detail}
          textScale={visible.textScale}
          isDragging={dragging.dragged !== null}
        />
        {editing && <EditingOverlay />}
      </ReactFlow>
      <ZoomControls onFit={camera.fitView} />
      {minimap && <Minimap nodes={shownScene.nodes} />}
      {shownScene === EMPTY_SCENE ? (
        <div className="absolute inset-0">
          <Loading label="Laying out" />
        </div>
      ) : (
        !getLaidOutScene && <p className="graph-panel graph-busy">Laying out…</p>
      )}
      {props.children}
    </div>
  );
}
