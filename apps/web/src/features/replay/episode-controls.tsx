import { type EpisodeUpdate, episodesApi, type StoredEpisode } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { CircleStop, Star, ThumbsDown, ThumbsUp, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApiMutation } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Field, NumberField, Textarea } from '../../ui/field.tsx';

/** Score, end and delete. An episode of a run has none of them, because verdicts depend on it. */
export function EpisodeControls({ episode }: { episode: StoredEpisode }): ReactNode {
  const [dialog, setDialog] = useState<'score' | 'delete'>();
  const end = useApiMutation(episodesApi.end);
  if (episode.run !== null) return null;
  const dialogProps = { episode, onClose: () => setDialog(undefined) };
  return (
    <div className="flex shrink-0 gap-1">
      {episode.status === 'running' && (
        <Button icon={CircleStop} busy={end.isPending} onClick={() => end.mutate({ episode: episode.id })}>
          End episode
        </Button>
      )}
      <Button icon={Star} onClick={() => setDialog('score')}>
        Score…
      </Button>
      <IconButton icon={Trash2} label="Delete episode" onClick={() => setDialog('delete')} />
      {dialog === 'score' && <ScoreDialog {...dialogProps} />}
      {dialog === 'delete' && <DeleteDialog {...dialogProps} />}
    </div>
  );
}

interface EpisodeDialogProps {
  episode: StoredEpisode;
  onClose(): void;
}

function ScoreDialog({ episode, onClose }: EpisodeDialogProps): ReactNode {
  // Only edited fields are sent, so that a score or feedback that arrives meanwhile is not overwritten.
  const [changes, setChanges] = useState<EpisodeUpdate>({});
  const { score, feedback } = { ...episode, ...changes };
  const setScore = (value: number | null): void => setChanges({ ...changes, score: value });
  return (
    <ActionDialog
      title={`Score episode ${episode.id}`}
      action="Save"
      onConfirm={(callApi) => callApi(episodesApi.update, { episode: episode.id, body: changes })}
      onClose={onClose}
    >
      <div className="grid grid-cols-[1fr_auto_auto] items-end gap-1">
        <NumberField
          label="Score, from 0 to 1"
          placeholder="Unscored"
          min={0}
          max={1}
          step="any"
          value={score ?? undefined}
          onChange={(value) => setScore(value ?? null)}
        />
        <Button variant="ghost" icon={ThumbsUp} aria-pressed={score === 1} onClick={() => setScore(1)}>
          Pass
        </Button>
        <Button variant="ghost" icon={ThumbsDown} aria-pressed={score === 0} onClick={() => setScore(0)}>
          Fail
        </Button>
      </div>
      <Field
        label="Feedback"
        hint="Why the episode has this score. A refiner that is shown the episode reads it."
      >
        <Textarea
          value={feedback ?? ''}
          onChange={({ target }) => setChanges({ ...changes, feedback: target.value || null })}
        />
      </Field>
    </ActionDialog>
  );
}

function DeleteDialog({ episode: { id }, onClose }: EpisodeDialogProps): ReactNode {
  const project = useProject().id;
  const navigate = useNavigate();
  return (
    <ActionDialog
      title={`Delete episode ${id}?`}
      description="Its steps, score and feedback are permanently deleted."
      action="Delete"
      danger
      onConfirm={(callApi) => callApi(episodesApi.delete, { episode: id })}
      describeResult={() => `Deleted episode ${id}.`}
      onSuccess={() => navigate({ to: '/p/$project/trajectories', params: { project }, replace: true })}
      onClose={onClose}
    />
  );
}
