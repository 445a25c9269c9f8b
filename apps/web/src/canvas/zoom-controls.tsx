import { useReactFlow } from '@xyflow/react';
import { type LucideIcon, Maximize, Minus, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { getViewportAnimation } from './use-camera.ts';

export const ZoomControls = memo(function ZoomControls({ onFit }: { onFit: () => void }): ReactNode {
  const { zoomIn, zoomOut } = useReactFlow();
  const buttons: [string, LucideIcon, () => unknown][] = [
    ['Zoom out', Minus, () => zoomOut(getViewportAnimation())],
    ['Zoom in', Plus, () => zoomIn(getViewportAnimation())],
    ['Fit to view', Maximize, onFit],
  ];
  return (
    <div className="graph-panel bottom-3 left-3 p-0.5">
      {buttons.map(([name, Icon, onClick]) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          onClick={onClick}
          className="grid size-6 cursor-pointer place-items-center rounded-md hover:bg-raised hover:text-ink"
        >
          <Icon size={14} />
        </button>
      ))}
    </div>
  );
});
