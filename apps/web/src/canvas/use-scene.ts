import { useMemo, useRef } from 'react';
import type { Point, Positions } from './geometry/box.ts';
import { useLayout } from './layout/use-layout.ts';
import { buildScene, EMPTY_SCENE, type Scene } from './scene.ts';
import type { GraphCanvasProps } from './types.ts';

interface SceneState {
  scene: Scene;
  /** Returns the whole laid-out scene, including elements that only `layoutOf` has. Null while a layout is pending. */
  getLaidOutScene: (() => Scene) | null;
}

export function useScene(props: GraphCanvasProps, dragged: Positions | null): SceneState {
  const { graph, layoutOf, positions, decorations } = props;
  const ghosts = decorations?.ghosts?.length ? decorations.ghosts : undefined;
  const { layout, isBusy } = useLayout(layoutOf ?? graph, positions, ghosts, props.paneShape);
  const last = useRef(EMPTY_SCENE);
  const scene = useMemo(() => {
    if (!layout) return EMPTY_SCENE;
    const getPosition = (id: string): Point | undefined => dragged?.get(id) ?? positions?.get(id);
    last.current = buildScene({ graph, ghosts, layout, getPosition }, last.current);
    return last.current;
  }, [graph, ghosts, layout, positions, dragged]);

  if (isBusy || !layout) return { scene, getLaidOutScene: null };
  return {
    scene,
    getLaidOutScene: () => (layoutOf ? buildScene({ graph: layoutOf, ghosts, layout }) : scene),
  };
}
