import { z } from 'zod';

/** The kinds of stored data whose changes the server announces. */
export const TOPICS = ['project', 'draft', 'tasks', 'episodes', 'runs'] as const;
export type Topic = (typeof TOPICS)[number];

export const doneSchema = z.object({ ok: z.literal(true) });

interface EndpointBase {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each parameter. */
  path: string;
  summary: string;
  /** Values arrive as strings, so numbers need `z.coerce`. */
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The media types of a body that `body` does not describe. */
  consumes?: string;
  /** Also open to the agent token, or to anyone. An episode URL is its own credential. */
  access?: 'agent' | 'public';
}

/** One HTTP call. The server's validation, the typed client and the API reference all derive from it. */
export interface Endpoint extends EndpointBase {
  response: z.ZodType;
  /** The response can change whenever one of these topics does. */
  topics?: readonly Topic[];
}

/** An endpoint that responds with a file, a stream or a third-party protocol, in the media types listed in `produces`. */
export interface RawEndpoint extends EndpointBase {
  produces: string;
}

export type AnyEndpoint = Endpoint | RawEndpoint;

export function defineEndpoint<const E extends AnyEndpoint>(definition: E): E {
  return definition;
}

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type Params<E extends AnyEndpoint, Value = string> = Record<ParamNames<E['path']>, Value>;

/** What a caller passes: the path's parameters, with `query` and `body` where the endpoint has them. */
export type RequestOf<E extends AnyEndpoint> = Params<E, string | number> &
  (E['query'] extends z.ZodObject ? { query?: Partial<z.output<E['query']>> } : unknown) &
  (E['body'] extends z.ZodType ? { body: z.input<E['body']> } : unknown);

export type ResponseOf<E extends Endpoint> = z.output<E['response']>;
