import { UserError } from '@procgraph/core';

const DISK_FULL_CODES = /^(SQLITE_FULL|SQLITE_IOERR.*|ENOSPC|EDQUOT|EFBIG)$/;
const INACCESSIBLE_CODES = /^(SQLITE_(CANTOPEN|READONLY).*|EACCES|EPERM|EROFS|EEXIST|ENOTDIR|ENOENT|EISDIR)$/;

/** Converts a disk or SQLite error about `file` to a `UserError`. Other errors are returned unchanged. */
export function translateStorageError(error: unknown, file: string): unknown {
  if (error instanceof UserError || !(error instanceof Error && 'code' in error)) return error;
  const code = String(error.code);
  if (DISK_FULL_CODES.test(code)) {
    const message = `Cannot use ${file}: the disk is full or failing. The last change was not stored. Free some space, then try again.`;
    return new UserError('unavailable', message);
  }
  if (isBusyError(error)) return createLockedDatabaseError(file);
  if (code === 'SQLITE_NOTADB') return createForeignDatabaseError(file);
  if (code.startsWith('SQLITE_CORRUPT')) return createDamagedDatabaseError(file, error.message);
  if (INACCESSIBLE_CODES.test(code))
    return new UserError('unavailable', `Cannot use ${file}: ${error.message}.`);
  return error;
}

export function isBusyError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

export function createLockedDatabaseError(file: string): UserError {
  return new UserError(
    'unavailable',
    `Another process is keeping ${file} locked. Try again when it is done.`,
  );
}

export function createForeignDatabaseError(file: string): UserError {
  return new UserError('invalid', `${file} is not a Procgraph database. It was not modified.`);
}

export function createDamagedDatabaseError(file: string, detail: string): UserError {
  return new UserError('invalid', `${file} is damaged (${detail}). Move it away and restore a backup.`);
}
