import { type Change, describeChange } from '@procgraph/core';

const FIELDS = {
  node: ['type', 'description', 'matches'],
  edge: ['relation', 'condition', 'guidance', 'pitfalls'],
};

/** A line that names the change, then its old and new field values, marked `-` and `+` after `indent`. */
export function formatChange(change: Change, indent: string): string[] {
  const fields: string[] = change.status === 'changed' ? change.fields : FIELDS[change.kind];
  const formatField = (sign: string, element: object | null, field: string): string[] => {
    const value = String(new Map(Object.entries(element ?? {})).get(field) ?? '');
    return value ? [`${indent}${sign} ${field}: ${value.replaceAll('\n', `\n${indent}  `)}`] : [];
  };
  return [
    describeChange(change),
    ...fields.flatMap((field) => [
      ...formatField('-', change.before, field),
      ...formatField('+', change.after, field),
    ]),
  ];
}
