import { dataApi, type Project } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { uploadFiles } from '../../api/upload.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { DropZone } from '../../ui/drop-zone.tsx';
import { Field, Input } from '../../ui/field.tsx';

export function ImportProjectDialog({ onClose }: { onClose(): void }): ReactNode {
  const [file, setFile] = useState<File>();
  const [name, setName] = useState('');
  const navigate = useNavigate();
  const uploadProject = async (): Promise<Project> => {
    if (!file) throw new Error('No project file is selected.');
    return uploadFiles(dataApi.importProject, { query: { as: name.trim() } }, file);
  };
  return (
    <ActionDialog
      title="Import a project"
      action="Import"
      disabled={!file}
      onConfirm={uploadProject}
      describeResult={({ id }) => `Imported ${id}.`}
      onSuccess={({ id }) => navigate({ to: '/p/$project/graph', params: { project: id } })}
      onClose={onClose}
    >
      <DropZone
        label="Exported project"
        hint={
          <span className="wrap-anywhere">
            {file?.name ?? 'Drop its .db file here, or click to choose it.'}
          </span>
        }
        onFiles={([chosen]) => setFile(chosen)}
      />
      <Field label="Name" hint="Leave empty to keep the original name.">
        <Input value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
    </ActionDialog>
  );
}
