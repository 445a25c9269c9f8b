import { maskSecrets } from '@procgraph/formats/trajectories';
import type { Config } from './load-config.ts';

export type Redact = (text: string) => string;

const SECRET_VARIABLE = /(API_?KEY|_KEY|TOKEN|SECRET|PASSWORD)$/i;
/** Shorter values are placeholders such as "none", and masking them would mangle ordinary text. */
export const MIN_SECRET_LENGTH = 8;

const keyValuesByConfig = new WeakMap<Config, string[]>();

/** The values of this process's key variables. */
export function listKeyValues(config: Config): readonly string[] {
  return keyValuesByConfig.getOrInsertComputed(config, () => {
    const keyVariables = new Set(
      [...config.models.values()].map(({ apiKeyEnv, authTokenEnv }) => apiKeyEnv ?? authTokenEnv),
    );
    return Object.entries(process.env).flatMap(([name, value = '']) =>
      (keyVariables.has(name) || SECRET_VARIABLE.test(name)) && value.length >= MIN_SECRET_LENGTH
        ? [value]
        : [],
    );
  });
}

/** Masks the values of this process's key variables, and any text that matches a secret pattern. */
export function getRedactor(config: Config): Redact {
  const keyValues = listKeyValues(config);
  return (text) => maskSecrets(text, keyValues);
}
