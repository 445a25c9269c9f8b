import { Hono } from 'hono';
import { TrieRouter } from 'hono/router/trie-router';
import { Authenticator } from '../platform/auth/authenticator.ts';
import type { AccessOptions } from '../platform/auth/tokens.ts';
import { type AppEnv, getPeerAddress } from '../platform/http/context.ts';
import { sendError } from '../platform/http/errors.ts';
import { LIMITS } from '../platform/http/limits.ts';
import { createRateLimiter } from '../platform/http/throttle.ts';
import type { Workspace } from '../platform/workspace.ts';
import { assertLoopbackHost, assertSameOrigin, SECURITY_HEADERS } from './guard.ts';
import type { Route } from './route.ts';
import { serveWeb } from './web.ts';

export interface AppOptions extends AccessOptions {
  /** The directory of the built web app. */
  web?: string;
}

export function createApp(
  workspace: Workspace,
  routes: readonly Route[],
  { web, ...access }: AppOptions,
): Hono<AppEnv> {
  // The default router tries regular expressions on the first request, and these routes do not fit them.
  const app = new Hono<AppEnv>({ router: new TrieRouter() });
  const authenticator = new Authenticator(workspace, access);
  const countRequest = createRateLimiter(LIMITS.requestsPerSecond);
  app.onError(sendError);
  app.use((context, next) => {
    context.env.outgoing.setHeaders(SECURITY_HEADERS);
    countRequest(getPeerAddress(context));
    if (authenticator.trustsOwner) assertLoopbackHost(context.env.incoming);
    return next();
  });
  for (const route of routes) {
    app.on(route.method, route.path, async (context) => {
      assertSameOrigin(context.env.incoming);
      const actor = await authenticator.authenticate(context, route.access);
      context.set('workspace', { ...workspace, actor });
      context.set('authenticator', authenticator);
      return route.handle(context);
    });
  }
  // The web app's files are public, and a link from any origin may open its page.
  serveWeb(app, web ?? '');
  return app;
}
