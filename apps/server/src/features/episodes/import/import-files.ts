import type { ImportReport } from '@procgraph/api';
import { formatCount, UserError } from '@procgraph/core';
import type { Scale } from '@procgraph/formats/tables';
import { EmptyFileError } from '@procgraph/formats/trajectories';
import { listKeyValues } from '../../../platform/config/redact.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { getProject, recordAudit } from '../../projects/index.ts';
import { flushTraces } from '../otlp/traces.ts';
import { Importer, type ImportFile } from './importer.ts';
import { beginImport, endImport, touchImport } from './staging.ts';

const MAX_AUDITED_FILE_NAMES = 100;

/** Imports the episodes of all `files` atomically: if one file is rejected, nothing is stored. An empty one is only skipped. */
export async function importFiles(
  workspace: Workspace,
  project: string,
  files: AsyncIterable<ImportFile> | Iterable<ImportFile>,
  scale?: Scale,
): Promise<ImportReport> {
  const { db } = workspace;
  getProject(db, project);
  const knownKeys = listKeyValues(workspace.getConfig());
  flushTraces(db, project);
  const id = await beginImport(db, project);
  try {
    const importer = new Importer(db, project, id);
    const names: string[] = [];
    const emptyFileErrors: UserError[] = [];
    for await (const file of files) {
      names.push(file.name);
      await importer.read(file, { scale, knownKeys }).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        const named = new UserError(error.code, `${file.name}: ${error.message}`, error.details);
        if (!(error instanceof EmptyFileError)) throw named;
        emptyFileErrors.push(named);
        importer.addSkip({ file: file.name, place: 'the document', reason: 'empty' });
      });
    }
    if (emptyFileErrors.length === names.length)
      throw emptyFileErrors[0] ?? new UserError('invalid', 'There is no file to import.');
    return db.transaction(() => {
      getProject(db, project);
      touchImport(db, id, 'kept');
      const report = importer.finish();
      const { skipped: _skipped, unread: _unread, ...counts } = report;
      const details = { ...counts, files: names.slice(0, MAX_AUDITED_FILE_NAMES), scale };
      const from = names.length === 1 ? names[0] : formatCount(names.length, 'file');
      for (const [action, verb, count] of [
        ['episodes.imported', 'Imported', report.added],
        ['episodes.imported', 'Updated', report.updated],
        ['episodes.scored', 'Rescored', report.rescored],
      ] as const) {
        const summary = `${verb} ${formatCount(count, 'episode')} from ${from}`;
        if (count > 0) recordAudit(workspace, project, action, summary, details);
      }
      return report;
    });
  } finally {
    await endImport(db, id);
  }
}
