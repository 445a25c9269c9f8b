import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};
const UNITS: Record<string, string> = { string: 'character', array: 'item', set: 'item' };

/** A zod error map. It words each failure as a requirement, and never repeats the value, which could be a secret. */
export function formatValidationIssue(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'Required'
        : `Must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1) return 'Must not be empty';
      return formatBound(issue, issue.inclusive === false ? 'greater than' : 'at least', issue.minimum);
    case 'too_big':
      return formatBound(issue, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'invalid_value':
      return formatChoices(issue.values);
    case 'invalid_format':
      return issue.format === 'regex' ? `Must match ${issue.pattern}` : `Must be a valid ${issue.format}`;
    case 'not_multiple_of':
      return `Must be a multiple of ${issue.divisor}`;
    case 'unrecognized_keys':
      return `Unknown field${issue.keys.length > 1 ? 's' : ''} ${issue.keys.map((key) => `"${key}"`).join(', ')}`;
    case 'invalid_union':
      if (Array.isArray(issue.options)) return formatChoices(issue.options);
      return issue.input === undefined ? 'Required' : describeAlternatives(issue.errors);
    default:
      return 'Has an unsupported value';
  }
}

function formatBound({ origin, exact }: Issue, comparison: string, bound: number | bigint): string {
  const unit = UNITS[String(origin)];
  const amount = `${exact ? 'exactly' : comparison} ${bound.toLocaleString('en-US', { maximumFractionDigits: 9 })}`;
  return unit ? `Must have ${amount} ${unit}${bound === 1 ? '' : 's'}` : `Must be ${amount}`;
}

function formatChoices(values: readonly unknown[]): string {
  return `Must be ${values.length > 1 ? 'one of: ' : ''}${values.map(String).join(', ')}`;
}

/** The first failure of each alternative of a union. */
function describeAlternatives(errors: readonly (readonly z.core.$ZodIssue[])[]): string {
  const failures = errors.flatMap(([first]) =>
    first ? [first.path.join('.'), first.message].join(' ').trim() : [],
  );
  return `Matches none of the accepted forms (${[...new Set(failures)].join('; or ')})`;
}
