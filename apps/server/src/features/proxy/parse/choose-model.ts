import { getErrorMessage, UserError } from '@procgraph/core';
import { findModel, type Model } from '../../../platform/config/find-model.ts';
import type { Config } from '../../../platform/config/load-config.ts';

/** Returns the configured model that has `requested` as its name or as its provider's id. */
export function findRequestedModel(config: Config, requested: string): Model | undefined {
  const [name] = config.models.has(requested)
    ? [requested]
    : ([...config.models].find(([, { model }]) => model === requested) ?? []);
  return name === undefined ? undefined : findModel(config, name);
}

/** Returns the model `requested` at `provider`, with the key from the environment. */
export function findProviderModel(config: Config, provider: string, requested: string): Model {
  try {
    return findModel(config, `${provider}:${requested}`);
  } catch (error) {
    const hint = `Set it where Procgraph runs, or add the model under "models" in ${config.file} and name it as the agent's "model" or in the request.`;
    throw new UserError(
      'invalid',
      `The proxy has no model for this request. ${getErrorMessage(error)} ${hint}`,
    );
  }
}
