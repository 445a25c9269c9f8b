import type { StoredEpisode } from '@procgraph/api';
import { formatCount, RESPOND } from '@procgraph/core';
import { Braces, Flag, Radio, ScrollText, Wrench } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { EpisodeOutcome } from '../../../components/episode-outcome.tsx';
import { canContinue } from '../replay.ts';
import { Entry, UserTurn } from './entry.tsx';
import { RecordedText } from './recorded-text.tsx';

/** The system prompt, the tool definitions and the task. */
export function EpisodeStart({
  episode: { systemPrompt, tools, task },
}: {
  episode: StoredEpisode;
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 py-2.5 pr-4 pl-11.5">
      {systemPrompt && (
        <CollapsedEntry icon={ScrollText} label="System prompt">
          <RecordedText kind="message" text={systemPrompt} />
        </CollapsedEntry>
      )}
      {tools && tools.length > 0 && (
        <CollapsedEntry icon={Wrench} label={formatCount(tools.length, 'tool')}>
          {tools.map(({ name, description, parameters }) => (
            <div key={name} className="mt-1.5">
              <p className="font-medium wrap-anywhere">{name}</p>
              <RecordedText kind="note" text={description} />
              {parameters && (
                <RecordedText kind="code" className="text-muted" text={JSON.stringify(parameters)} />
              )}
            </div>
          ))}
        </CollapsedEntry>
      )}
      {task ? <UserTurn text={task} /> : <p className="text-muted">No task was recorded.</p>}
    </div>
  );
}

export function EpisodeEnd({ episode }: { episode: StoredEpisode }): ReactNode {
  const { status, output, metadata, steps } = episode;
  if (status === 'running') {
    return (
      <Entry icon={Radio} label="Status" className="text-muted">
        Waiting for the next step
      </Entry>
    );
  }
  const lastStep = steps.at(-1);
  const isLastReply = lastStep?.action === RESPOND && lastStep.input === output;
  return (
    <>
      <Entry icon={Flag} label="Output">
        <p className="flex items-center justify-between gap-2 font-semibold">
          {canContinue(episode) ? 'End of the conversation so far' : 'End'}
          <EpisodeOutcome episode={episode} />
        </p>
        {output && !isLastReply && <RecordedText kind="message" text={output} />}
      </Entry>
      {Object.keys(metadata).length > 0 && (
        <CollapsedEntry icon={Braces} label="Metadata">
          <RecordedText kind="code" text={JSON.stringify(metadata)} />
        </CollapsedEntry>
      )}
    </>
  );
}

function CollapsedEntry({ children, ...props }: ComponentProps<typeof Entry>): ReactNode {
  return (
    <Entry {...props} className="text-muted">
      <details>
        <summary className="cursor-pointer text-xs leading-5">{props.label}</summary>
        <div className="text-ink">{children}</div>
      </details>
    </Entry>
  );
}
