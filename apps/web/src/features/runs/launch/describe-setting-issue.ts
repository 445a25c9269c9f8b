const CAP_LABELS: Record<string, string> = {
  tokens: 'cap on tokens',
  cost: 'cap in dollars',
  minutes: 'cap in minutes',
};

/** A validation failure as a sentence about the form's field: "The cap in dollars must be greater than 0." */
export function describeSettingIssue({ path, message }: { path: PropertyKey[]; message: string }): string {
  if (path.includes('agent')) return 'Choose an agent.';
  const key = String(path.findLast((part) => typeof part === 'string') ?? 'settings');
  const label = CAP_LABELS[key] ?? key.replace(/[A-Z]/g, ' $&').toLowerCase();
  if (message === 'Required') return `Enter the ${label}.`;
  return message.startsWith('Must ') ? `The ${label} must ${message.slice('Must '.length)}.` : message;
}
