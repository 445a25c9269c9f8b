import { userInfo } from 'node:os';
import { resolve } from 'node:path';
import { watchConfig } from '../../platform/config/load-config.ts';
import { openDatabase } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { configSchema } from './schema.ts';

export function openWorkspace({ data, config }: { data: string; config?: string }): Workspace {
  const dataDir = resolve(data);
  const { getConfig, getConfigError } = watchConfig(config, configSchema);
  const workspace: Workspace = {
    db: openDatabase(dataDir),
    dataDir,
    getConfig,
    getConfigError,
    actor: getUserName(),
    host: {
      runs: new Map(),
      getOrigin: () => Promise.reject(new Error('This process does not listen.')),
    },
    [Symbol.asyncDispose]: () => closeWorkspace(workspace),
  };
  return workspace;
}

export async function closeWorkspace({ db, host }: Workspace): Promise<void> {
  const runs = [...host.runs.values()];
  for (const run of runs) run.interrupt();
  await Promise.all(runs.map(({ done }) => done));
  await db.flushWrites();
  db.close();
}

/** A container may run under a user id that has no name. */
function getUserName(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
