import type { IncomingMessage, ServerResponse } from 'node:http';
import { UserError } from '@procgraph/core';
import { parseExactJson } from '@procgraph/formats/conversations';
import { findModel, type Model } from '../../../platform/config/find-model.ts';
import { computeDigest } from '../../../platform/hash.ts';
import { assertJsonWithinLimits, readBody } from '../../../platform/http/body.ts';
import type { AppContext } from '../../../platform/http/context.ts';
import { LIMITS } from '../../../platform/http/limits.ts';
import { getEpisodeBySecret, type OpenEpisode } from '../../episodes/index.ts';
import { getProject } from '../../projects/index.ts';
import type { RequestBody } from '../apis/model-api.ts';
import { findProviderModel, findRequestedModel } from './choose-model.ts';
import { type ProxyRoute, parseRoute } from './routes.ts';

/** Marks a forwarded request, so that a proxy that is pointed at itself can report it. */
export const VIA_HEADER = '1.1 procgraph';

/** A proxy URL names an episode, or a project and a model. */
export type ProxyTarget = { secret: string } | { project: string; model: string };

export interface ProxyRequest {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
  route: ProxyRoute;
  query: URLSearchParams;
  /** The body as it was sent. Empty for a GET. */
  json: string;
  /** Equal for requests with the same body. */
  digest: string;
  body: RequestBody;
  project: string;
  /** Set if the URL names an episode. */
  episode: OpenEpisode | undefined;
  /** The model that the request is forwarded to. */
  model: Model;
}

export async function parseRequest(
  context: AppContext,
  target: ProxyTarget,
  path: string,
): Promise<ProxyRequest> {
  const { incoming, outgoing } = context.env;
  const { workspace } = context.var;
  if (incoming.headers.via?.includes(VIA_HEADER)) {
    throw new UserError(
      'invalid',
      "The model's base URL is Procgraph's own proxy. Point it at the provider, in the config or in the environment where Procgraph runs.",
    );
  }
  const route = parseRoute(context.req.method, path);
  const content = incoming.method === 'POST' ? await readJsonObject(incoming, route) : { json: '', body: {} };
  const request = {
    incoming,
    outgoing,
    route,
    query: new URL(context.req.url).searchParams,
    digest: computeDigest(content.json),
    ...content,
  };
  const config = workspace.getConfig();
  if ('project' in target) {
    const { id: project } = getProject(workspace.db, target.project);
    return {
      ...request,
      project,
      episode: undefined,
      model: requireForwardable(findModel(config, target.model)),
    };
  }

  const episode = getEpisodeBySecret(workspace, target.secret);
  const { project, run } = episode.options;
  const { model: bodyModel } = request.body;
  const requested = route.pathModel ?? (typeof bodyModel === 'string' && bodyModel ? bodyModel : 'default');
  // In a run, only an unguided call, such as a user simulator's, may use another model than the agent's.
  const model =
    (route.isGuided ? run?.model : undefined) ??
    findRequestedModel(config, requested) ??
    run?.model ??
    findProviderModel(config, inferProvider(route, incoming), requested);
  return { ...request, project, episode, model: requireForwardable(model) };
}

function requireForwardable(model: Model): Model {
  if (model.provider !== 'bedrock' && model.provider !== 'vertex') return model;
  const message = `The proxy cannot forward to the model "${model.name}", whose provider is ${model.provider}. Use the client's middleware or the episode calls instead.`;
  throw new UserError('invalid', message);
}

function inferProvider(route: ProxyRoute, { headers }: IncomingMessage): string {
  if (route.isGemini) return 'google';
  if (route.path.startsWith('messages') || headers['anthropic-version']) return 'anthropic';
  return headers['api-key'] ? 'azure' : 'openai';
}

async function readJsonObject(
  incoming: IncomingMessage,
  route: ProxyRoute,
): Promise<{ json: string; body: RequestBody }> {
  const json = new TextDecoder().decode(await readBody(incoming, LIMITS.conversationBytes));
  assertJsonWithinLimits(json);
  const body = parseBody(json, route);
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    throw new UserError('invalid', 'The request body is not a JSON object.');
  return { json, body };
}

/** OpenAI's tool arguments are strings. Anthropic's and Gemini's are objects, whose numbers `JSON.parse` would round. */
function parseBody(json: string, { isGemini, path }: ProxyRoute): unknown {
  try {
    return isGemini || path.startsWith('messages') ? parseExactJson(json) : JSON.parse(json);
  } catch {
    return undefined;
  }
}
