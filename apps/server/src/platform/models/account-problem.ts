import type { Model } from '../config/find-model.ts';
import { PROVIDERS } from '../config/providers.ts';

const OUT_OF_CREDIT =
  /insufficient_quota|billing_(hard_limit|error|not_active)|credit balance|spend_limit_reached|usage limits?\b/i;
/** Gemini answers 429 both for a per-minute limit and for an exhausted or zero daily quota. */
const OUT_OF_QUOTA = /PerDayPerProject|, limit: 0,/;
const BAD_KEY = /API_KEY_INVALID/;
/** OpenRouter answers 403 to one flagged input, which says nothing about the key. */
const MODERATION = /moderation|flagged|content[_ ]policy|guardrail/i;

/** Says what is wrong with the key or the account, if an error reply means that every later call would fail too. */
export function describeAccountProblem(model: Model, status: number, body: string): string | null {
  if (status === 403 && MODERATION.test(body)) return null;
  if (status === 402 || OUT_OF_CREDIT.test(body))
    return `The account behind the model "${model.name}" is out of credit.`;
  if (status === 429 && OUT_OF_QUOTA.test(body))
    return `The model "${model.name}" has no quota left for today.`;
  if (status !== 401 && status !== 403 && !BAD_KEY.test(body)) return null;
  if (!model.apiKey && PROVIDERS[model.provider].hasCloudCredentials)
    return `The model "${model.name}" rejected the cloud credentials (HTTP ${status}).`;
  if (!model.apiKey)
    return `The model "${model.name}" needs a key (HTTP ${status}). Name its variable in apiKeyEnv.`;
  return `The model "${model.name}" rejected its key${model.apiKeyEnv ? ` from ${model.apiKeyEnv}` : ''} (HTTP ${status}).`;
}
