import { callEndpoint, dataApi, projectsApi, scaleQuestionSchema } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { isUserError } from '../../api/query-client.ts';
import { uploadTrajectories } from '../../api/upload.ts';
import { useAction } from '../../api/use-api.ts';
import { pendingImportStore } from '../../stores/pending-import.ts';
import { DropZone } from '../../ui/drop-zone.tsx';
import { Notice } from '../../ui/notice.tsx';
import { generateProjectId } from './project-name.ts';

/** Deletes the new project if the files cannot be read. If they only lack a score scale, Trajectories asks for it. */
async function importAsProject(
  project: string,
  files: File[],
  onProgress: (fraction: number) => void,
): Promise<string> {
  onProgress(0);
  await callEndpoint(projectsApi.create, { body: { id: project } });
  try {
    const report = await uploadTrajectories(project, files, { onProgress });
    pendingImportStore.setState({ files: [], report }, true);
  } catch (error) {
    if (!isUserError(error, 'invalid') || !scaleQuestionSchema.safeParse(error.details).success) {
      await callEndpoint(dataApi.deleteProject, { project, query: { confirm: project } });
      throw error;
    }
    pendingImportStore.setState({ files }, true);
  }
  return project;
}

export function ImportStart({ existingIds }: { existingIds: readonly string[] }): ReactNode {
  const navigate = useNavigate();
  const [progress, setProgress] = useState(0);
  const start = useAction(
    (files: [File, ...File[]]) =>
      importAsProject(generateProjectId(files[0].name, existingIds), files, setProgress),
    {
      inlineError: true,
      onSuccess: (project) => navigate({ to: '/p/$project/trajectories', params: { project } }),
    },
  );
  return (
    <>
      <DropZone
        multiple
        label="Drop trajectory files, or choose them"
        hint="JSON or JSON Lines from OpenAI, Anthropic, OpenTelemetry, Langfuse, LangSmith, tau-bench and more."
        className="min-h-32 grow"
        busy={start.isPending}
        onFiles={start.mutate}
      />
      {start.isPending && <progress aria-label="Import" value={progress} />}
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
    </>
  );
}
