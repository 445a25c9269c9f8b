import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Option } from '@commander-js/extra-typings';
import { openWorkspace } from '../../features/config/index.ts';
import { listen } from '../../http/listen.ts';
import { resolveAccess } from '../../platform/auth/tokens.ts';
import { createCommand, rootCommand } from '../command.ts';
import { parseNonNegativeInteger } from '../options.ts';
import { printProgress, printResult } from '../report.ts';

export const command = createCommand({
  usage: 'serve',
  description: 'serve the web app and the API',
  examples: ['serve', 'serve --port 8000 --no-open', 'serve --host 0.0.0.0 --no-open'],
})
  .option('--port <n>', 'the port; 0 picks a free one', parseNonNegativeInteger, 4747)
  .option('--host <host>', 'the address to listen on; beyond loopback, a token is required', '127.0.0.1')
  .addOption(
    new Option('--token [token]', 'require this access token, or a generated one, from every user').env(
      'PROCGRAPH_TOKEN',
    ),
  )
  .addOption(
    new Option('--agent-token <token>', 'the token for agents, instead of a generated one').env(
      'PROCGRAPH_AGENT_TOKEN',
    ),
  )
  .option('--no-open', 'do not open a browser')
  .action(async ({ port, host, open, token, agentToken }) => {
    await using workspace = openWorkspace(rootCommand.opts());
    const { notes, ...access } = resolveAccess(workspace.dataDir, { host, full: token, agent: agentToken });
    notes.forEach(printProgress);
    // Agent commands inherit this environment, and its secrets are masked in their output.
    delete process.env.PROCGRAPH_TOKEN;
    if (!access.trustsOwner) process.env.PROCGRAPH_AGENT_TOKEN = access.tokens.agent;
    workspace.getConfig();
    // The bundle is in dist/server, beside dist/web. PROCGRAPH_WEB names another web build when running from source.
    const web = process.env.PROCGRAPH_WEB ?? fileURLToPath(new URL('../web', import.meta.url));
    const listener = await listen(workspace, { host, port, web, usesWorkers: true, ...access });
    printResult({ url: listener.origin }, `Procgraph is at ${listener.origin}`);
    if (open) import('open').then((module) => module.default(listener.origin)).catch(() => {});
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    // Stop runs first, or their agents would record the closed port as their own failure.
    for (const run of workspace.host.runs.values()) run.interrupt();
    await listener.close();
  });
