import { accessApi, catalogApi, connectApi, serverApi } from '@procgraph/api';
import { streamSSE } from 'hono/streaming';
import { buildCatalog, listAgentProblems, testAgent, testModel } from '../../features/connect/index.ts';
import { watchChanges } from '../../platform/db/changes.ts';
import { defineRoutes } from '../route.ts';

const POLL_INTERVAL_MS = 200;

export const serverRoutes = [
  ...defineRoutes(serverApi, {
    async health({ workspace, db, context }) {
      const states = { configError: workspace.getConfigError(), databaseError: db.writeError };
      const errors = Object.entries(states).filter(([, error]) => error);
      if (errors.length === 0) return { ok: true };
      // The messages contain file paths and may quote the config file.
      const actor = await context.var.authenticator.authenticate(context, undefined).catch(() => null);
      const messages = errors.map(([name, error]) => [
        name,
        actor === null ? 'Sign in to see the error.' : error,
      ]);
      return { ok: false, ...Object.fromEntries(messages) };
    },
    async openApi({ context }) {
      const { buildOpenApiDocument } = await import('../reference/openapi.ts');
      return context.json(buildOpenApiDocument());
    },
    // Polls the database rather than listening in process, so that a CLI's writes show up live too.
    events: ({ db, context }) =>
      streamSSE(context, async (stream) => {
        const getChangedTopics = watchChanges(db);
        await stream.writeSSE({ data: '[]', retry: 1000 });
        while (!stream.aborted && db.connection.open && !context.var.authenticator.hasSessionEnded(context)) {
          const topics = getChangedTopics();
          if (topics.length > 0) await stream.writeSSE({ data: JSON.stringify(topics) });
          await stream.sleep(POLL_INTERVAL_MS);
        }
      }),
  }),
  ...defineRoutes(accessApi, {
    session: ({ workspace, context }) => ({
      actor: workspace.actor,
      signedIn: context.var.session !== undefined || !context.var.authenticator.trustsOwner,
    }),
    async signIn({ body: { token, name }, context }) {
      await context.var.authenticator.signIn(context, token, name);
      return { actor: name, signedIn: true };
    },
    signOut: ({ context }) => context.var.authenticator.signOut(context),
  }),
  ...defineRoutes(catalogApi, { get: ({ workspace }) => buildCatalog(workspace.getConfig()) }),
  ...defineRoutes(connectApi, {
    agentProblems: ({ workspace }) => listAgentProblems(workspace.getConfig()),
    testAgent: ({ workspace, project, body, context }) =>
      testAgent(workspace, project, body, context.req.raw.signal),
    testModel: ({ workspace, body, context }) =>
      testModel(workspace.getConfig(), body.model, context.req.raw.signal),
  }),
];
