import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callEndpoint } from '@procgraph/api';
import { onTestFinished } from 'vitest';
import { closeWorkspace, openWorkspace } from '../features/config/index.ts';
import { listen } from '../http/listen.ts';

/** Creates a directory with `files`, which is removed when the test ends. */
export function createTempDirectory(files = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'procgraph-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(directory, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return directory;
}

/** A real server on a free port, over a new database. `config` is the content of its procgraph.yaml. */
export async function startServer({ config = {}, files = {}, ...options } = {}) {
  const directory = createTempDirectory({ 'procgraph.yaml': config, ...files });
  const workspace = openWorkspace({
    data: join(directory, '.procgraph'),
    config: join(directory, 'procgraph.yaml'),
  });
  const { origin, close } = await listen(workspace, { host: '127.0.0.1', port: 0, ...options });
  onTestFinished(async () => {
    await close();
    await closeWorkspace(workspace);
  });
  return {
    directory,
    origin,
    workspace,
    callApi: (endpoint, request = {}) => callEndpoint(endpoint, request, { baseUrl: origin }),
    /** Resolves once no run is being executed. */
    waitForRuns: () => Promise.all([...workspace.host.runs.values()].map(({ done }) => done)),
  };
}
