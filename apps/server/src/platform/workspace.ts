import type { Config } from './config/load-config.ts';
import type { Db } from './db/database.ts';

/** The context of every operation, from the CLI or from an HTTP route. */
export interface Workspace extends AsyncDisposable {
  db: Db;
  dataDir: string;
  /** The last valid config. Editing the file needs no restart. */
  getConfig(): Config;
  /** Why the config file, as it is now, cannot be used. */
  getConfigError(): string | null;
  /** Who is acting, for the audit log. */
  actor: string;
  host: Host;
}

/** The in-memory state of this process. */
export interface Host {
  /** The runs being executed here, by id. */
  runs: Map<number, { interrupt(): void; applyStopRequest(): void; done: Promise<void> }>;
  /** The origin at which agents reach this process. Set by the code that starts the listener. */
  getOrigin(): Promise<string>;
}
