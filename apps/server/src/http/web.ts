import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { UserError } from '@procgraph/core';
import type { Hono, MiddlewareHandler } from 'hono';
import type { AppEnv } from '../platform/http/context.ts';

/** Serves the built web app. Every HTML request gets index.html, so that the app can render its own not-found page. */
export function serveWeb(app: Hono<AppEnv>, root: string): void {
  if (existsSync(root)) {
    const page = serveStatic({ root, path: 'index.html' });
    app.get('/assets/*', setCacheControl('public, max-age=31536000, immutable'), serveStatic({ root }));
    app.get('/:file{[\\w-]+\\.\\w+}', serveStatic({ root }));
    for (const path of ['/', '/p/*']) app.get(path, setCacheControl('no-cache'), page);
    app.get('*', (context, next) =>
      context.req.header('accept')?.includes('text/html') && !context.req.path.startsWith('/api/')
        ? page(context, next)
        : next(),
    );
  }
  app.notFound((context) => {
    throw new UserError('not-found', `There is nothing at ${context.req.method} ${context.req.path}.`);
  });
}

function setCacheControl(policy: string): MiddlewareHandler {
  return (context, next) => {
    context.header('cache-control', policy);
    return next();
  };
}
