import { parseOrThrow, USER_ERROR_CODES, UserError } from '@procgraph/core';
import { z } from 'zod';
import type { Endpoint, RequestOf, ResponseOf } from './endpoint.ts';

export const errorSchema = z.object({
  error: z.object({
    code: z.enum([...USER_ERROR_CODES, 'internal']),
    message: z.string(),
    details: z.unknown().optional(),
  }),
});

export interface CallOptions {
  baseUrl?: string;
  token?: string;
  signal?: AbortSignal;
}

/** The path and query string of a request, also for links and downloads. */
export function getUrl(endpoint: Pick<Endpoint, 'path'>, request: object): string {
  const { query = {}, ...params }: { query?: object } = request;
  const values = new Map(Object.entries(params));
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(values.get(name))),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export async function callEndpoint<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E>,
  { baseUrl = '', token, signal }: CallOptions = {},
): Promise<ResponseOf<E>> {
  const response = await fetch(baseUrl + getUrl(endpoint, request), {
    method: endpoint.method,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: 'body' in request ? JSON.stringify(request.body) : undefined,
    signal,
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new Error(`The server${baseUrl && ` at ${baseUrl}`} cannot be reached.`, { cause });
  });
  await assertOk(response);
  return parseOrThrow<E['response']>(
    endpoint.response,
    await response.json(),
    `The answer to ${endpoint.path}`,
  );
}

/** Converts the server's error response back into a `UserError`. */
export async function assertOk(response: Response): Promise<void> {
  if (response.ok) return;
  const { error } = errorSchema.safeParse(await response.json().catch(() => null)).data ?? {};
  if (error && error.code !== 'internal') throw new UserError(error.code, error.message, error.details);
  throw new Error(error?.message ?? `The server answered ${response.status} ${response.statusText}.`);
}
