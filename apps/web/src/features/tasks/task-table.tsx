import type { TaskSelection, TaskSummary } from '@procgraph/api';
import { capitalize, type Split } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Badge, type BadgeTone } from '../../ui/badge.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';

const SPLIT_TONES: Record<Split, BadgeTone> = {
  train: 'neutral',
  validation: 'accent',
  test: 'good',
  safety: 'warn',
};

interface TaskTableProps {
  tasks: readonly TaskSummary[];
  selection: TaskSelection;
  onSelect(ids: string[]): void;
  onOpen(id: string): void;
}

export function TaskTable({ tasks, selection, onSelect, onOpen }: TaskTableProps): ReactNode {
  const shown = tasks.map(({ id }) => id);
  const selected = new Set('ids' in selection ? selection.ids : shown);
  const toggleTasks = (ids: string[], isOn: boolean): void =>
    onSelect([...[...selected].filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);

  return (
    <table aria-label="Tasks" className="data-table table-fixed max-sm:[&_tr>:nth-child(4)]:hidden">
      <thead>
        <tr>
          <th className="w-9">
            <Checkbox
              aria-label="Select this page"
              className="align-middle"
              checked={shown.every((id) => selected.has(id))}
              onChange={(isOn) => toggleTasks(shown, isOn)}
            />
          </th>
          <th className="w-24 sm:w-40 lg:w-56">Id</th>
          <th>Input</th>
          <th className="w-1/5">Expected</th>
          <th className="w-24">Split</th>
        </tr>
      </thead>
      <tbody>
        {tasks.map(({ id, input, expected, split }) => (
          <tr key={id} aria-current={selected.has(id)}>
            <td className="p-0">
              <Checkbox
                aria-label={`Select ${id}`}
                className="relative z-1 px-3 py-[11px] align-top"
                checked={selected.has(id)}
                onChange={(isOn) => toggleTasks([id], isOn)}
              />
            </td>
            <td>
              <button
                type="button"
                className="row-link block max-w-full truncate font-mono text-xs leading-5"
                onClick={() => onOpen(id)}
              >
                {id}
              </button>
            </td>
            <td>
              <p className="line-clamp-2 wrap-anywhere">{input}</p>
            </td>
            <td>
              <p className="line-clamp-2 text-muted wrap-anywhere">{expected}</p>
            </td>
            <td>
              <Badge tone={SPLIT_TONES[split]}>{capitalize(split)}</Badge>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
