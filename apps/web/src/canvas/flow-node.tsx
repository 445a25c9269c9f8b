import type { Node, NodeProps } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { useCanvas } from './canvas-store.ts';
import { ConnectHandle } from './editing/connect-handle.tsx';
import { BADGES, getBadgeKinds } from './figures/badges.ts';
import { type ElementStyle, getStyleAttributes } from './figures/element-style.ts';
import { NodeFigure } from './figures/node-figure.tsx';
import type { SceneNode } from './scene.ts';

export type FlowNode = Node<Pick<SceneNode, keyof SceneNode> & { isOutlineOnly: boolean }, 'procedure'>;

export function createFlowNode(
  { node, box }: SceneNode,
  selected: boolean,
  isOutlineOnly: boolean,
): FlowNode {
  const { x, y, width, height } = box;
  return {
    id: node.id,
    type: 'procedure',
    position: { x, y },
    width,
    height,
    // With its size and (no) handles given, React Flow has nothing to measure.
    measured: { width, height },
    handles: [],
    selected,
    ariaRole: 'button',
    domAttributes: { 'aria-pressed': selected },
    data: { node, box, isOutlineOnly },
  };
}

export const FlowNodeView = memo(function FlowNodeView({
  id,
  data,
  selected,
  draggable,
}: NodeProps<FlowNode>): ReactNode {
  const { node, box, isOutlineOnly } = data;
  const decoration = useCanvas(({ decorations, connectionDrag }): ElementStyle | undefined =>
    connectionDrag?.hoveredNode === id
      ? { ...decorations.nodes?.get(id), selected: true }
      : decorations.nodes?.get(id),
  );
  const elementStyle = { selected, ...decoration };
  const badgeNames = getBadgeKinds(elementStyle).map((badge) => BADGES[badge].name);
  const name = [
    id,
    node.type.toLowerCase(),
    elementStyle.emphasis === 'located' && 'located',
    elementStyle.count,
    ...badgeNames,
  ];
  return (
    <div data-node={id} title={`${id}\n${node.description}`.trim()} {...getStyleAttributes(elementStyle)}>
      <svg width={box.width} height={box.height} role="img" aria-label={name.filter(Boolean).join(', ')}>
        <NodeFigure node={node} width={box.width} elementStyle={elementStyle} isOutlineOnly={isOutlineOnly} />
      </svg>
      {draggable && !isOutlineOnly && <ConnectHandle source={id} />}
    </div>
  );
});
