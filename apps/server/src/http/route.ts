import { type AnyEndpoint, doneSchema, type Endpoint, type Params, type ResponseOf } from '@procgraph/api';
import { parseOrThrow, UserError } from '@procgraph/core';
import { z } from 'zod';
import { readJson } from '../platform/http/body.ts';
import type { AppContext } from '../platform/http/context.ts';
import { toStrictSchema } from '../platform/http/strict-schema.ts';
import type { Workspace } from '../platform/workspace.ts';

export interface Route extends Pick<AnyEndpoint, 'path' | 'access'> {
  method: AnyEndpoint['method'] | 'ALL';
  endpoint: AnyEndpoint;
  handle(context: AppContext): Promise<Response>;
}

/** The path parameters that are numbers. */
const NUMERIC_PARAMS = ['candidate', 'episode', 'rollout', 'run', 'version'] as const;

type Input<E extends AnyEndpoint> = {
  [Name in keyof Params<E>]: Name extends (typeof NUMERIC_PARAMS)[number] ? number : string;
} & {
  workspace: Workspace;
  db: Workspace['db'];
  query: E['query'] extends z.ZodObject ? z.output<E['query']> : undefined;
  body: E['body'] extends z.ZodType ? z.output<E['body']> : undefined;
  context: AppContext;
};

/** An endpoint that responds with `doneSchema` needs no result. */
type HandlerResult<E extends AnyEndpoint> = E extends Endpoint
  ? E['response'] extends typeof doneSchema
    ? unknown
    : ResponseOf<E>
  : Response;
type Handler<E extends AnyEndpoint> = (input: Input<E>) => HandlerResult<E> | Promise<HandlerResult<E>>;

const NO_FIELDS = z.object({});

/** Serves a group of endpoints, in the order of `handlers`. Each gets its input validated, and must return its response type. */
export function defineRoutes<Api extends Record<string, AnyEndpoint>>(
  api: Api,
  handlers: { [Name in keyof Api]: Handler<Api[Name]> },
): Route[] {
  return Object.keys(handlers).map((name: keyof Api) => defineRoute(api[name], handlers[name]));
}

function defineRoute<E extends AnyEndpoint>(endpoint: E, handler: Handler<E>): Route {
  const { method, path, access, consumes } = endpoint;
  // A third-party protocol, such as a model provider's, defines its own query parameters.
  const querySchema = endpoint.query ?? (consumes ? undefined : NO_FIELDS);
  const bodySchema = endpoint.body ?? (consumes || method === 'GET' ? undefined : NO_FIELDS);
  return {
    method,
    path,
    access,
    endpoint,
    async handle(context) {
      const query =
        querySchema && parseOrThrow(toStrictSchema(querySchema), context.req.query(), 'The query');
      const body =
        bodySchema &&
        parseOrThrow(toStrictSchema(bodySchema), await readJson(context.env.incoming), 'The request');
      const { workspace } = context.var;
      // Handlers write synchronously, which would block every request while another process holds the write lock.
      if (method !== 'GET' && !access) await workspace.db.write(() => {});
      const params = parseParams(context.req.param());
      const result = await handler({
        ...params,
        workspace,
        db: workspace.db,
        query,
        body,
        context,
      } as Input<E>);
      if ('produces' in endpoint) return result as Response;
      const json = JSON.stringify(endpoint.response === doneSchema ? { ok: true } : result);
      return context.body(json, 200, { 'content-type': 'application/json' });
    },
  };
}

function parseParams(params: Record<string, string | number>): Record<string, string | number> {
  for (const name of NUMERIC_PARAMS.filter((name) => name in params)) {
    if (!/^\d{1,15}$/.test(String(params[name])))
      throw new UserError('invalid', `"${params[name]}" in the URL path is not a number.`);
    params[name] = Number(params[name]);
  }
  return params;
}

/** A file for the browser to save. */
export function sendDownload(
  context: AppContext,
  name: string,
  type: string,
  body: string | ReadableStream,
): Response {
  return context.body(body, 200, {
    'content-type': type.endsWith('sqlite3') ? type : `${type}; charset=utf-8`,
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
  });
}
