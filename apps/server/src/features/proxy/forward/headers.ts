import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import { type ProxyRequest, VIA_HEADER } from '../parse/parse-request.ts';

/** An allowlist of the providers' and SDKs' header families, because credentials come under arbitrary names. */
const FORWARDED_REQUEST_HEADER =
  /^(?:accept|user-agent|idempotency-key|traceparent|tracestate|http-referer|originator|version|(?:session|thread|conversation)[-_]id|(?:anthropic|openai)-.+|x-(?:app|title|client-request-id|session-id|goog-api-client|server-timeout)|x-(?:stainless|openai|codex|claude-code|gemini|vertex-ai|openrouter|ms)-.+)$/;
/** `x-ms-client-principal` is the identity that Azure's reverse proxy adds. */
const CREDENTIAL_HEADER = /api-?key|token|secret|auth|principal/;
/** These select an account of the client's key, and are wrong for any other key. */
const ACCOUNT_HEADER = /^(?:openai-(?:organization|project)|x-goog-user-project)$/;
const CREDENTIAL_PARAMETER = /key|token|secret|auth/i;
/** Headers about the connection, the encoding or the provider's own site. */
const REMOVED_RESPONSE_HEADER =
  /^(?:connection|keep-alive|transfer-encoding|trailer|upgrade|proxy-.+|content-(?:length|encoding)|set-cookie|alt-svc|strict-transport-security|access-control-.+|location|x-procgraph-.+)$/;

export function buildUpstreamUrl(request: ProxyRequest): URL {
  const { model, query } = request;
  const url = new URL(model.baseUrl);
  const path = buildUpstreamPath(request);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  for (const [name, value] of query)
    if (!CREDENTIAL_PARAMETER.test(name)) url.searchParams.append(name, value);
  if (model.provider === 'azure') {
    if (model.apiVersion) url.searchParams.set('api-version', model.apiVersion);
    else url.searchParams.delete('api-version');
  }
  return url;
}

function buildUpstreamPath({ model, route, body }: ProxyRequest): string {
  const modelId = encodeURIComponent(route.usesModel ? model.model : String(route.pathModel ?? body.model));
  if (route.path.startsWith('models:')) return route.path.replace(':', `/${modelId}:`);
  // Gemini serves OpenAI's API under a path of its own.
  if (model.provider === 'google') return route.isGemini ? route.path : `openai/${route.path}`;
  if (model.provider !== 'azure') return route.path;
  if (!model.apiVersion) return `v1/${route.path}`;
  const needsDeployment = route.path === 'chat/completions' || route.path === 'embeddings';
  return needsDeployment ? `deployments/${modelId}/${route.path}` : route.path;
}

export function buildUpstreamHeaders(request: ProxyRequest): OutgoingHttpHeaders {
  const { model, incoming } = request;
  const { authorization, 'x-goog-api-key': geminiKey } = incoming.headers;
  const hasSameKey = authorization === `Bearer ${model.apiKey}` || geminiKey === model.apiKey;
  const forwarded = Object.entries(incoming.headers).filter(([name]) =>
    ACCOUNT_HEADER.test(name)
      ? hasSameKey
      : FORWARDED_REQUEST_HEADER.test(name) && !CREDENTIAL_HEADER.test(name),
  );
  return {
    ...(model.provider === 'anthropic' && { 'anthropic-version': '2023-06-01' }),
    ...Object.fromEntries(forwarded),
    ...(model.apiKey && buildAuthHeaders(request)),
    'content-type': 'application/json',
    'accept-encoding': 'identity',
    via: VIA_HEADER,
  };
}

function buildAuthHeaders({ model, route, incoming }: ProxyRequest): OutgoingHttpHeaders {
  const { provider, apiKey, isOAuth } = model;
  const bearer = { authorization: `Bearer ${apiKey}` };
  if (isOAuth) {
    const betas = new Set([
      ...String(incoming.headers['anthropic-beta'] ?? '').split(/, ?/),
      'oauth-2025-04-20',
    ]);
    return { ...bearer, 'anthropic-beta': [...betas].filter(Boolean).join() };
  }
  if (provider === 'anthropic') return { 'x-api-key': apiKey };
  if (provider === 'azure') return { 'api-key': apiKey };
  return provider === 'google' && route.isGemini ? { 'x-goog-api-key': apiKey } : bearer;
}

export function buildClientHeaders(received: IncomingHttpHeaders): Record<string, string> {
  const kept = Object.entries(received).filter(([name]) => !REMOVED_RESPONSE_HEADER.test(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}
