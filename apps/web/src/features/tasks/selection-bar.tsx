import { type TaskSelection, tasksApi } from '@procgraph/api';
import { formatCount, type Split } from '@procgraph/core';
import { ArrowRightLeft, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { LEAK_WARNING, SPLIT_OPTIONS, SPLIT_PURPOSES } from './splits.ts';

interface SelectionBarProps {
  selection: TaskSelection;
  count: number;
  /** How many tasks pass the filter. */
  total: number;
  onSelectAll(): void;
  onClear(): void;
}

export function SelectionBar({
  selection,
  count,
  total,
  onSelectAll,
  onClear,
}: SelectionBarProps): ReactNode {
  const [target, setTarget] = useState<Split | 'delete' | null>(null);
  const tasks = formatCount(count, 'task');

  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2">
      <b className="font-medium">{tasks} selected</b>
      <Menu trigger={<Button icon={ArrowRightLeft}>Move to</Button>}>
        {SPLIT_OPTIONS.map(({ value, label }) => (
          <MenuItem key={value} onSelect={() => setTarget(value)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      <Button variant="danger" icon={Trash2} onClick={() => setTarget('delete')}>
        Delete
      </Button>
      {count < total && (
        <Button variant="ghost" onClick={onSelectAll}>
          Select all {formatNumber(total)}
        </Button>
      )}
      <Button variant="ghost" onClick={onClear}>
        Clear
      </Button>
      {target === 'delete' && (
        <ActionDialog
          title={`Delete ${tasks}?`}
          description="This cannot be undone. Their episodes stay, and a run under way keeps the tasks it started with."
          action="Delete"
          danger
          onConfirm={(callApi) => callApi(tasksApi.delete, { body: { tasks: selection } })}
          describeResult={({ changed }) => `${formatCount(changed, 'task')} deleted`}
          onSuccess={onClear}
          onClose={() => setTarget(null)}
        />
      )}
      {target && target !== 'delete' && (
        <ActionDialog
          title={`Move ${tasks} to ${target}?`}
          description={`${SPLIT_PURPOSES[target]} ${target === 'train' ? '' : LEAK_WARNING}`}
          action="Move"
          onConfirm={(callApi) => callApi(tasksApi.move, { body: { tasks: selection, split: target } })}
          describeResult={({ changed }) => `${formatCount(changed, 'task')} moved to ${target}`}
          onSuccess={onClear}
          onClose={() => setTarget(null)}
        />
      )}
    </div>
  );
}
