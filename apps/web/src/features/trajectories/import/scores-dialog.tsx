import { trajectoriesApi } from '@procgraph/api';
import { formatCount } from '@procgraph/core';
import { decodeWholeText } from '@procgraph/formats/decode-text';
import type { ReactNode } from 'react';
import { useAction } from '../../../api/use-api.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { DropZone } from '../../../ui/drop-zone.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { parseScaleQuestion, ScaleDialog } from './scale-dialog.tsx';
import { SkippedList } from './skipped-list.tsx';

export function ScoresDialog({ onClose }: { onClose(): void }): ReactNode {
  const join = useAction(
    async ({ file, scale }: { file: File; scale?: string }, callApi) =>
      callApi(trajectoriesApi.score, {
        body: { name: file.name, text: await decodeWholeText(file.stream(), file.name), scale },
      }),
    { inlineError: true },
  );
  const { data: report, error, variables } = join;
  const question = parseScaleQuestion(error);
  if (question && variables) {
    return (
      <ScaleDialog
        question={question}
        onScale={(scale) => join.mutate({ ...variables, scale })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog
      size="md"
      title="Add scores from a table"
      error={error}
      footer={report && <Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      {report ? (
        <>
          <Notice tone={report.scored > 0 ? 'good' : 'neutral'}>
            Scored {formatCount(report.scored, 'episode')}
            {report.replaced > 0 && `, replacing ${formatCount(report.replaced, 'score')}`}.
          </Notice>
          <SkippedList
            heading={`${formatCount(report.unmatched.length, 'id')} matched no episode.`}
            lines={report.unmatched}
          />
          <SkippedList
            heading={`${formatCount(report.ambiguous.length, 'task id')} matched several episodes, and scored none.`}
            lines={report.ambiguous}
          />
        </>
      ) : (
        <DropZone
          label="Drop a table of scores, or choose one"
          hint="CSV, JSON or JSON Lines with an id and a score in each row. The id is the episode's number as the list shows it (#41), its trace id, or its task's id."
          className="py-10"
          busy={join.isPending}
          onFiles={([file]) => join.mutate({ file })}
        />
      )}
    </Dialog>
  );
}
