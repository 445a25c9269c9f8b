import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Paged } from './paged.tsx';

interface TableProps<Item> {
  /** The accessible name. */
  label: string;
  /** Each heading with its classes, such as a width. Columns without a width share the remaining space. */
  columns: Record<string, string>;
  className?: string;
  items: readonly Item[];
  /** The number of rows before Show more. */
  size?: number;
  /** One keyed row. */
  children(item: Item, index: number): ReactNode;
}

export function Table<Item>({ label, columns, className, children, ...paging }: TableProps<Item>): ReactNode {
  return (
    <Paged {...paging}>
      {(shown) => (
        <table aria-label={label} className={clsx('data-table table-fixed', className)}>
          <thead>
            <tr>
              {Object.entries(columns).map(([name, classes]) => (
                <th key={name} className={classes}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{shown.map(children)}</tbody>
        </table>
      )}
    </Paged>
  );
}

/** A table with a border. `empty` is shown in its place when there are no items. */
export function TableCard<Item>({ empty, ...table }: TableProps<Item> & { empty?: string }): ReactNode {
  if (table.items.length === 0) return <p className="card p-3 text-muted">{empty}</p>;
  return (
    <div className="card @container overflow-clip">
      <Table {...table} />
    </div>
  );
}
