import type { TaskPreview } from '@procgraph/api';
import { capitalize, TASK_FIELDS, type TaskField } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Select } from '../../ui/field.tsx';
import { Table } from '../../ui/table.tsx';

const COLUMNS = { Field: 'w-24', Column: 'sm:w-52', 'First value': '' };
const UNMAPPED_LABELS: Record<TaskField, string> = {
  id: 'Derive from the input',
  input: 'Choose a column',
  expected: 'None',
  split: 'None',
  group: 'None',
};

interface ColumnMappingProps {
  examples: TaskPreview['examples'];
  columns: TaskPreview['columns'];
  onChange(field: TaskField, column: string): void;
}

export function ColumnMapping({ examples, columns, onChange }: ColumnMappingProps): ReactNode {
  const names = examples.map(({ column }) => column).filter(Boolean);
  const extraNames = names.filter((name) => !Object.values(columns).includes(name));
  return (
    <>
      <Table label="Column mapping" columns={COLUMNS} items={TASK_FIELDS}>
        {(field) => (
          <tr key={field} className="*:align-middle">
            <td className="font-medium">{capitalize(field)}</td>
            <td>
              <Select
                aria-label={`Column for ${field}`}
                value={columns[field]}
                options={[{ value: '', label: UNMAPPED_LABELS[field] }, ...names]}
                onChange={(column) => onChange(field, column)}
              />
            </td>
            <td className="truncate text-muted">
              {examples.find(({ column }) => column && column === columns[field])?.value}
            </td>
          </tr>
        )}
      </Table>
      {extraNames.length > 0 && (
        <p className="line-clamp-2 text-muted">
          Passed to the agent as extra fields: {extraNames.join(', ')}.
        </p>
      )}
    </>
  );
}
