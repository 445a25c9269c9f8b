import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Workspace } from '../workspace.ts';

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: { workspace: Workspace };
}

export type AppContext = Context<AppEnv>;

/** The origin that the client used. Behind a reverse proxy it differs from the listening address. */
export function getRequestOrigin({ env }: AppContext): string {
  const { host, 'x-forwarded-host': forwarded = host, 'x-forwarded-proto': scheme } = env.incoming.headers;
  return `${String(scheme).startsWith('https') ? 'https' : 'http'}://${String(forwarded).split(',')[0]}`;
}

/** Ignores X-Forwarded-For, since any client can set it. */
export function getPeerAddress({ env }: AppContext): string {
  return env.incoming.socket.remoteAddress ?? '';
}
