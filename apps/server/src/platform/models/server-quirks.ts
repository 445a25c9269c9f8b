import type { Model } from '../config/find-model.ts';
import { getHostname } from '../config/providers.ts';

/** What a server may reject although its provider's API allows it, by the words of its error. */
const QUIRKS = {
  rejectsSeed: /\bseed\b/i,
  rejectsCacheMarks: /cache_control|prompt_cache_breakpoint/,
  requiresResponsesApi: /v1\/responses|Responses API/i,
};
type Quirk = keyof typeof QUIRKS;

const quirksByServer = new Map<string, Set<Quirk>>();

/** The quirks that the model's server has shown since this process started. */
export function getQuirks({ baseUrl, model }: Model): Set<Quirk> {
  return quirksByServer.getOrInsertComputed(`${baseUrl} ${model}`, () => new Set());
}

/** Records the quirks that an error response names, so that later requests avoid them. */
export function learnQuirks(model: Model, status: number | undefined, body: string): void {
  if (status !== 400 && status !== 404 && status !== 422) return;
  for (const [quirk, pattern] of Object.entries(QUIRKS)) {
    if (pattern.test(body)) getQuirks(model).add(quirk as Quirk);
  }
}

/** Other hosts start with Chat Completions, since OPENAI_BASE_URL often names a server that has nothing else. */
export function usesResponsesApi(model: Model): boolean {
  const { provider, api, apiVersion, baseUrl } = model;
  if (provider !== 'openai' && provider !== 'azure') return false;
  if (api) return api === 'responses';
  const isCurrentApi = provider === 'azure' ? !apiVersion : getHostname(baseUrl).endsWith('api.openai.com');
  return isCurrentApi || getQuirks(model).has('requiresResponsesApi');
}
