import { clsx } from 'clsx';
import { ChartNoAxesColumn, Link2 } from 'lucide-react';
import { type ReactNode, type RefObject, useLayoutEffect, useState } from 'react';
import { Button, IconButton } from '../../../ui/button.tsx';
import { copyText } from '../../../ui/code-block.tsx';
import { PanelHeader } from '../../../ui/layout.tsx';
import { Scroller } from '../../../ui/scroller.tsx';
import type { PaneProps } from '../replay.ts';
import { EdgeUsageTable, SelectedEdge } from './edge-usage.tsx';
import { GuidanceSections } from './guidance-sections.tsx';
import { DecisionSections, StepNotices } from './step-sections.tsx';

interface DetailPanelProps extends PaneProps {
  /** The scrolling element, which takes the keyboard focus. */
  ref: RefObject<HTMLDivElement | null>;
}

export function DetailPanel(props: DetailPanelProps): ReactNode {
  const { replay, index, usage, selectedEdge, onSelectEdge, onSeek, className, ref } = props;
  const { steps, status } = replay.episode;
  const [showsUsage, setShowsUsage] = useState(false);

  useLayoutEffect(() => {
    // Deferred until the canvas has been updated too, so that the page is laid out once.
    queueMicrotask(() => ref.current?.scrollTo({ top: 0 }));
  }, [index, selectedEdge, showsUsage, replay.against.name]);

  const copyLink = (): Promise<void> => {
    const url = new URL(location.href);
    url.searchParams.set('step', String(index + 1));
    return copyText(url.href);
  };
  const step = steps[index];
  const endTitle = status === 'running' ? 'Now' : 'End';
  return (
    <aside aria-label="Step details" className={clsx('flex flex-col contain-strict', className)}>
      <PanelHeader title={step ? `Step ${index + 1} of ${steps.length}: ${step.action}` : endTitle}>
        <Button
          variant="ghost"
          icon={ChartNoAxesColumn}
          aria-pressed={showsUsage}
          onClick={() => setShowsUsage(!showsUsage)}
        >
          Edges
        </Button>
        <IconButton icon={Link2} label="Copy a link to this step" onClick={copyLink} />
      </PanelHeader>
      <Scroller ref={ref} className="flex min-h-0 grow flex-col gap-4 p-3">
        {selectedEdge !== undefined && (
          <SelectedEdge
            against={replay.against}
            edgeKey={selectedEdge}
            usage={usage}
            onClose={() => onSelectEdge(undefined)}
          />
        )}
        {showsUsage ? (
          <EdgeUsageTable
            against={replay.against}
            usage={usage}
            selectedEdge={selectedEdge}
            onSelect={onSelectEdge}
          />
        ) : (
          <>
            {replay.baseline && <GuidanceSections replay={replay} index={index} />}
            <StepNotices replay={replay} index={index} onSeek={onSeek} />
            <DecisionSections replay={replay} index={index} />
            {!replay.baseline && <GuidanceSections replay={replay} index={index} />}
          </>
        )}
      </Scroller>
    </aside>
  );
}
