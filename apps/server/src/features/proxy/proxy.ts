import { getErrorMessage, UserError } from '@procgraph/core';
import { type AppContext, getRequestOrigin } from '../../platform/http/context.ts';
import { getEpisodeSecret, getEpisodeUrl } from '../episodes/index.ts';
import { forwardRequest, type Recorder } from './forward/forward-request.ts';
import { guideTurn } from './guide/guide-turn.ts';
import { joinEpisode } from './join/join-episode.ts';
import { type ProxyRequest, type ProxyTarget, parseRequest } from './parse/parse-request.ts';
import { readHistory } from './parse/read-history.ts';
import { recordAgentContext } from './record/record-agent-context.ts';
import { createUsageRecorder, TurnRecorder } from './record/record-turn.ts';

/** Serves one request to a model's API: parse, join, guide, forward, record. */
export async function handleProxyRequest(
  context: AppContext,
  target: ProxyTarget,
  path: string,
): Promise<Response> {
  // Codex tries a WebSocket first, and falls back to HTTP at once on this status only.
  if (context.req.header('upgrade')?.toLowerCase() === 'websocket') {
    const message = 'The proxy does not support WebSockets. Send the request over HTTP.';
    return context.json({ error: { code: 'invalid', message } }, 426);
  }
  const { workspace } = context.var;
  const request = await parseRequest(context, target, path);
  const { api, isGuided } = request.route;
  if (!api || !isGuided) return forwardUnlessEnded(request, '', createUsageRecorder(request));

  const history = readHistory(workspace.db, request, api);
  const turn = joinEpisode(workspace, request, history);
  recordAgentContext(turn);
  const guidance = await guideTurn(turn);
  const episodeUrl = getEpisodeUrl(getRequestOrigin(context), getEpisodeSecret(workspace, turn.episode));
  return forwardUnlessEnded(request, guidance.text, new TurnRecorder(turn, guidance, episodeUrl));
}

async function forwardUnlessEnded(
  request: ProxyRequest,
  guidance: string,
  recorder: Recorder,
): Promise<Response> {
  const endReason = request.episode?.options.run?.signal.reason;
  if (endReason) throw new UserError('conflict', `The episode has ended. ${getErrorMessage(endReason)}`);
  try {
    return await forwardRequest(request, guidance, recorder);
  } catch (error) {
    // A run's meter throws when the call would exceed a cap.
    throw new UserError('unavailable', getErrorMessage(error));
  }
}
