import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

export const DATABASE_FILE = 'procgraph.db';
export const BACKUP_DIRECTORY = 'backups';
export const SCRATCH_DIRECTORY = 'scratch';

/** The paths that Procgraph writes in a data directory. */
const MANAGED_PATHS = [
  /^(procgraph\.db.*|token|agent-token|\.gitignore)$/,
  /^locks(\/run-\d+)?$/,
  /^backups(\/.+Z\.db.*)?$/,
  /^scratch(\/procgraph-.+)?$/,
];

export function createPrivateDirectory(directory: string): string {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  return directory;
}

/** The default directory is inside the user's repository, where "git add ." would commit traces and tokens. */
export function createDataDirectory(dataDir: string): void {
  const isNew = mkdirSync(dataDir, { recursive: true, mode: 0o700 }) !== undefined;
  if (isNew) writeFileSync(join(dataDir, '.gitignore'), '*\n');
}

/**
 * Restricts the data to its owner. A directory that also contains the user's files, as with `--data .`, keeps its
 * mode.
 */
export function restrictPermissions(dataDir: string): void {
  const hasOnlyManagedPaths = (recursive: boolean): boolean =>
    readdirSync(dataDir, { recursive, encoding: 'utf8' }).every((path) =>
      MANAGED_PATHS.some((pattern) => pattern.test(path)),
    );
  for (const suffix of ['', '-wal', '-shm']) {
    const file = join(dataDir, DATABASE_FILE + suffix);
    if (isAccessibleToOthers(file)) chmodSync(file, 0o600);
  }
  // Checks the top level first, since the user's directory tree may be large.
  if (isAccessibleToOthers(dataDir) && hasOnlyManagedPaths(false) && hasOnlyManagedPaths(true))
    chmodSync(dataDir, 0o700);
}

/** Only its owner may change a mode, and a mounted volume often belongs to root. */
function isAccessibleToOthers(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stats.uid === process.getuid?.() && (stats.mode & 0o077) !== 0;
}

/** SQLite keeps this mode, and gives it to the file's journal too. */
export function createPrivateFile(file: string): void {
  // Closing a file that this process has open as a database would drop SQLite's locks on it.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
}

/** Flushes `file` to the disk. Closing it would drop SQLite's locks, so it must not be an open database. */
export function syncFile(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
