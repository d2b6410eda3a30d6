const readOnly = 'it or its folder is read-only';
const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: readOnly,
  EROFS: readOnly,
  SQLITE_READONLY: readOnly,
  MODULE_NOT_FOUND:
    'no build of SQLite is installed for this platform. On Windows on Arm, use an x64 Node.js or PostgreSQL',
  25006: 'it is read-only, as a standby is',
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR_WRITE: 'it cannot grow: the disk is full or failing, or a quota is reached',
};

/** Never more than the message: a database's error may carry the row, and a row may hold a seed. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return causes[code] ?? (message || code);
}
