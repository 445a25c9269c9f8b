import { projectIdSchema } from '@procgraph/api';
import { MoveRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Field, Input, Textarea } from '../../ui/field.tsx';
import { generateProjectId } from './project-name.ts';
import { useCreateProject } from './use-create-project.ts';

export function MinimalStart({ existingIds }: { existingIds: readonly string[] }): ReactNode {
  const [name, setName] = useState('');
  const [description, setDescription] = useState('');
  const create = useCreateProject();
  const suggested = generateProjectId('my-agent', existingIds);
  const id = name.trim().replace(/\s+/g, '-') || suggested;
  const validationError = projectIdSchema.safeParse(id).error?.issues[0]?.message;
  return (
    <form
      className="flex grow flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!validationError) create.mutate({ body: { id, description } });
      }}
    >
      <div
        aria-hidden="true"
        className="flex grow items-center justify-center gap-2 rounded-lg bg-canvas py-3 font-medium"
      >
        <span className="card rounded-full px-3 py-1">Start</span>
        <MoveRight className="size-5 text-line-strong" />
        <span className="card rounded-full px-3 py-1">End</span>
      </div>
      <Field label="Project name" error={validationError ?? create.error?.message}>
        <Input
          placeholder={suggested}
          value={name}
          onChange={({ target }) => {
            setName(target.value);
            create.reset();
          }}
        />
      </Field>
      <Field label="Agent description">
        <Textarea
          placeholder="Optional. Included in the refiner's prompt."
          className="max-h-40"
          value={description}
          onChange={({ target }) => setDescription(target.value)}
        />
      </Field>
      <Button type="submit" busy={create.isPending}>
        Create project
      </Button>
    </form>
  );
}
