import { tasksApi } from '@procgraph/api';
import type { Split, Task } from '@procgraph/core';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { PendingDialog } from '../../components/pending-dialog.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field, Input, Select, Textarea } from '../../ui/field.tsx';
import { SPLIT_OPTIONS } from './splits.ts';
import { parseTaskForm, type TaskForm, toTaskForm, type ValueText } from './task-form.ts';

export function EditTaskDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { data, error, isFetching } = useApi(tasksApi.get, { query: { id } }, { fresh: true });
  // A snapshot from when the dialog opened, so that a concurrent change is reported as a conflict instead of
  // overwritten.
  const [opened, setOpened] = useState<Task>();
  if (!opened && data && !error && !isFetching) setOpened(data);
  if (opened) return <TaskDialog previous={opened} onClose={onClose} />;
  return <PendingDialog title="Edit the task" error={error} onClose={onClose} />;
}

interface TaskDialogProps {
  previous?: Task;
  /** The initial split of a new task. */
  split?: Split;
  onClose(): void;
}

export function TaskDialog({ previous, split = 'train', onClose }: TaskDialogProps): ReactNode {
  const [form, setForm] = useState(() =>
    toTaskForm(previous ?? { id: `task-${Date.now().toString(36)}`, input: '', split }),
  );
  const changeForm = (change: Partial<TaskForm>): void => setForm({ ...form, ...change });

  return (
    <ActionDialog
      title={previous ? 'Edit the task' : 'Add a task'}
      size="md"
      action={previous ? 'Save' : 'Add'}
      onConfirm={(callApi) => callApi(tasksApi.save, { body: { task: parseTaskForm(form), previous } })}
      onClose={onClose}
    >
      <ValueField label="Input" required value={form.input} onChange={(input) => changeForm({ input })} />
      <ValueField label="Expected" value={form.expected} onChange={(expected) => changeForm({ expected })} />
      <div className="grid grid-cols-[1fr_10rem] gap-3">
        <Field label="Id">
          <Input required value={form.id} onChange={({ target }) => changeForm({ id: target.value })} />
        </Field>
        <Field label="Split">
          <Select
            value={form.split}
            options={SPLIT_OPTIONS}
            onChange={(chosen) => changeForm({ split: chosen })}
          />
        </Field>
      </div>
      <Field label="Other fields" hint="A JSON object. They reach the agent untouched.">
        <Textarea
          className="max-h-44 font-mono text-xs"
          spellCheck={false}
          value={form.rest}
          onChange={({ target }) => changeForm({ rest: target.value })}
        />
      </Field>
    </ActionDialog>
  );
}

interface ValueFieldProps {
  label: string;
  required?: boolean;
  value: ValueText;
  onChange(value: ValueText): void;
}

function ValueField({ label, required, value, onChange }: ValueFieldProps): ReactNode {
  return (
    <div className="relative">
      <Field label={label}>
        <Textarea
          required={required}
          className={clsx('max-h-44', value.isJson && 'font-mono text-xs')}
          value={value.text}
          onChange={({ target }) => onChange({ ...value, text: target.value })}
        />
      </Field>
      <Checkbox
        label="JSON"
        aria-label={`${label} is JSON`}
        className="absolute top-0 right-0 text-xs text-muted"
        checked={value.isJson}
        onChange={(isJson) => onChange({ ...value, isJson })}
      />
    </div>
  );
}
