import type { Arm } from '@procgraph/api';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useVersionOptions } from '../../../api/use-project.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Select } from '../../../ui/field.tsx';
import { Table } from '../../../ui/table.tsx';
import { SetupFields } from './setup-fields.tsx';

const COLUMNS = {
  Version: 'w-38',
  Agent: '',
  'Agent model': '',
  'Guide model': '',
  'Guidance mode': '',
  '': 'w-10',
};

function Cell({ children }: { children: ReactNode }): ReactNode {
  return <td>{children}</td>;
}

export function ArmsTable({ arms, onChange }: { arms: Arm[]; onChange(arms: Arm[]): void }): ReactNode {
  const versions = useVersionOptions();
  const renderRow = (arm: Arm, index: number): ReactNode => {
    const changeArm = (fields: Partial<Arm>): void => onChange(arms.with(index, { ...arm, ...fields }));
    return (
      <tr key={index}>
        <td>
          <Select
            aria-label="Version"
            value={arm.version}
            options={versions}
            onChange={(version) => changeArm({ version })}
          />
        </td>
        <SetupFields setup={arm} onChange={changeArm} wrapper={Cell} />
        <td className="pl-1.5">
          <IconButton
            icon={X}
            label="Remove this arm"
            disabled={arms.length === 1}
            onClick={() => onChange(arms.toSpliced(index, 1))}
          />
        </td>
      </tr>
    );
  };
  return (
    <div className="card shrink-0 overflow-x-auto">
      <Table
        label="Arms"
        columns={COLUMNS}
        className="min-w-2xl [&_:is(td,th)]:pr-0 [&_td]:py-1.5 [&_th]:static [&_th]:bg-transparent"
        items={arms}
      >
        {renderRow}
      </Table>
      <Button
        variant="ghost"
        icon={Plus}
        className="mb-1.5 ml-1.5"
        onClick={() => onChange([...arms, ...arms.slice(-1)])}
      >
        Add an arm
      </Button>
    </div>
  );
}
