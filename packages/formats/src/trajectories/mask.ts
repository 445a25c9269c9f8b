import { isRecord } from '../fields.ts';
import { listLongRuns } from './secrets/long-run.ts';
import { MASK, maskByRules, SECRET_NAME } from './secrets/rules.ts';
import { hasSecretlintFinding, maskSecretlintFindings } from './secrets/secretlint.ts';

const SECRET_FIELD = new RegExp(`${SECRET_NAME}$|(?:^|\\.header\\.)(?:authorization|(?:set-)?cookie)$`, 'i');

/** Replaces `knownKeys`, and whatever looks like a key, token or password, with `[masked]`. Linear in the text. */
export function maskSecrets(text: string, knownKeys: readonly string[] = []): string {
  const { masked, runs } = applyOwnRules(text, knownKeys);
  return hasSecretlintFinding(runs) ? maskSecretlintFindings(masked) : masked;
}

/** A copy with every text masked, and with the whole value masked in each field that is named like a secret. */
export function maskFields<T>(value: T, knownKeys: readonly string[] = []): T {
  // Each secretlint scan has a fixed cost, so all texts share one. Only if it finds a key is each text scanned.
  const runsByText: string[][] = [];
  const copy = maskValue(value, '', (text) => {
    const { masked, runs } = applyOwnRules(text, knownKeys);
    runsByText.push(runs);
    return masked;
  });
  if (!hasSecretlintFinding(runsByText.flat())) return copy as T;
  return maskValue(value, '', (text) => maskSecrets(text, knownKeys)) as T;
}

function applyOwnRules(text: string, knownKeys: readonly string[]): { masked: string; runs: string[] } {
  const rest = knownKeys.reduce((each, key) => each.replaceAll(key, MASK), text);
  const runs = listLongRuns(rest);
  return { masked: maskByRules(rest, runs), runs };
}

function maskValue(value: unknown, field: string, maskText: (text: string) => string): unknown {
  if (typeof value === 'string') return value && SECRET_FIELD.test(field) ? MASK : maskText(value);
  if (typeof value === 'number') return SECRET_FIELD.test(field) ? MASK : value;
  if (Array.isArray(value)) return value.map((item) => maskValue(item, field, maskText));
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = maskValue(copy[key], key, maskText);
  return copy;
}
