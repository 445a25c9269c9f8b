import { defineEndpoint } from './endpoint.ts';

const FORWARDED = {
  method: 'POST',
  consumes: 'application/json',
  produces: 'application/json, text/event-stream',
} as const;

export const proxyApi = {
  project: defineEndpoint({
    ...FORWARDED,
    path: '/proxy/:project/:model/:path',
    summary:
      "Call a model with guidance added, recording the episode; `path` is `v1/chat/completions`, `v1/responses`, `v1/messages` or Gemini's `v1beta/models/MODEL:generateContent`, and the body is the provider's own",
    access: 'agent',
  }),
  episode: defineEndpoint({
    ...FORWARDED,
    path: '/episodes/:secret/:path',
    summary: "Call an episode's model through the proxy",
    access: 'public',
  }),
  unguided: defineEndpoint({
    ...FORWARDED,
    path: '/episodes/:secret/unguided/:path',
    summary: 'Call a model for an episode, metered and capped but neither guided nor recorded as steps',
    access: 'public',
  }),
  mcp: defineEndpoint({
    method: 'POST',
    path: '/mcp/:project',
    summary: 'Serve MCP over Streamable HTTP, without sessions',
    consumes: 'application/json',
    produces: 'application/json',
    access: 'agent',
  }),
};
