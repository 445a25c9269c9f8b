import { computeAdherence, findRenames, renameInPolicy, replayEpisode } from '@procgraph/core';
import { clsx } from 'clsx';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useProject, useVersion } from '../../api/use-project.ts';
import { Button } from '../../ui/button.tsx';
import { DetailPanel } from './details/detail-panel.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import type { NamedGraph, Replay } from './replay.ts';
import { ReplayCanvas } from './replay-canvas.tsx';
import { Transcript } from './transcript/transcript.tsx';
import { useGraphUsage } from './use-graph-usage.ts';
import { usePlayhead } from './use-playhead.ts';
import { useReplayKeys } from './use-replay-keys.ts';
import './player.css';

const PANES = ['Transcript', 'Graph', 'Details'] as const;
type Pane = (typeof PANES)[number];
const PANE_CLASSES = { Transcript: 'replay-transcript', Graph: 'replay-canvas', Details: 'replay-details' };

type PlayerProps = Pick<Replay, 'episode' | 'against' | 'baseline'> & { guiding: NamedGraph | undefined };

/** The transcript, the canvas and the detail panel, all at one playhead. A phone shows one of them at a time. */
export function Player({ episode, against, guiding, baseline }: PlayerProps): ReactNode {
  const { policy: headPolicy, head } = useProject();
  const headGraph = useVersion(head).data?.graph;
  // The policy names nodes by their ids in head, which may differ in the displayed graph.
  const policy = useMemo(
    () => (headGraph ? renameInPolicy(headPolicy, findRenames(headGraph, against.graph)) : headPolicy),
    [headPolicy, headGraph, against.graph],
  );
  const replay = useMemo(
    (): Replay => ({
      episode,
      against,
      baseline,
      toolNames: episode.tools?.map(({ name }) => name) ?? policy.tools ?? [],
      steps: replayEpisode(against.graph, episode.steps, policy),
      adherence: guiding ? computeAdherence(guiding.graph, episode.steps, episode.status === 'finished') : [],
    }),
    [episode, against, guiding, baseline, policy],
  );
  const usage = useGraphUsage(against);
  const playhead = usePlayhead(episode);
  const { index } = playhead;
  const { seek } = playhead.controls;
  const [selectedEdge, selectEdge] = useState<string>();
  const [pane, setPane] = useState<Pane>('Transcript');
  const details = useRef<HTMLDivElement>(null);
  useReplayKeys(replay, playhead, () => {
    flushSync(() => setPane('Details'));
    details.current?.focus();
  });

  const getPaneClass = (name: Pane): string =>
    clsx(PANE_CLASSES[name], pane !== name && 'max-md:invisible max-md:opacity-0');
  const shared = { replay, index, usage, selectedEdge, onSelectEdge: selectEdge, onSeek: seek };
  return (
    <div className="replay-player">
      <div className="flex gap-1 border-b p-1 [grid-area:tabs] md:hidden">
        {PANES.map((name) => (
          <Button
            key={name}
            variant="ghost"
            className="grow"
            aria-pressed={pane === name}
            onClick={() => setPane(name)}
          >
            {name}
          </Button>
        ))}
      </div>
      <Transcript {...shared} className={getPaneClass('Transcript')} />
      <DetailPanel {...shared} ref={details} className={getPaneClass('Details')} />
      <PlaybackBar replay={replay} playhead={playhead} />
      <ReplayCanvas {...shared} policy={policy} className={getPaneClass('Graph')} />
    </div>
  );
}
