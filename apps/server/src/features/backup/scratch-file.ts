import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createPrivateDirectory, SCRATCH_DIRECTORY } from '../../platform/db/data-directory.ts';
import { translateStorageError } from '../../platform/db/storage-errors.ts';

const MAX_SCRATCH_AGE_MS = 24 * 3600 * 1000;

/**
 * Passes `work` a private temporary path and removes the file afterwards. Files left by a killed process are
 * removed after a day.
 */
export async function withScratchFile<Result>(
  dataDir: string,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const directory = createPrivateDirectory(join(dataDir, SCRATCH_DIRECTORY));
  for (const name of readdirSync(directory).filter((each) => each.startsWith('procgraph-'))) {
    const { mtimeMs = Date.now() } = statSync(join(directory, name), { throwIfNoEntry: false }) ?? {};
    if (Date.now() - mtimeMs > MAX_SCRATCH_AGE_MS) rmSync(join(directory, name), { force: true });
  }
  const file = join(directory, `procgraph-${randomUUID()}`);
  try {
    return await work(file);
  } catch (error) {
    throw translateStorageError(error, file);
  } finally {
    removeDatabaseFile(file);
  }
}

export function removeDatabaseFile(file: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal']) rmSync(file + suffix, { force: true });
}
