import { createReadStream, statSync } from 'node:fs';
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { type ImportReport, type ScoreReport, scaleQuestionSchema, scaleSchema } from '@procgraph/api';
import { formatCount, formatPercent, getErrorMessage, MEGABYTE, UserError } from '@procgraph/core';
import { decodeWholeText } from '@procgraph/formats/decode-text';
import type { Scale, Score } from '@procgraph/formats/tables';
import { openWorkspace } from '../../features/config/index.ts';
import { type ImportFile, importFiles, joinScores, parseScale } from '../../features/episodes/index.ts';
import { createCommand, rootCommand } from '../command.ts';
import { streamFile } from '../files.ts';
import { type Lines, printProgress, printResult } from '../report.ts';

const SCALE_HINT = 'Add --scale MIN..MAX.';
const SEPARATE_IMPORT_HINT = 'Import it with --scale MIN..MAX first, and the table afterwards.';
const MAX_LISTED_ITEMS = 20;
const PROGRESS_INTERVAL_MS = 1000;
const BAR_WIDTH = 30;
/** The importer commits after each chunk, and fewer commits leave the search index fewer segments to merge. */
const CHUNK_BYTES = 4 * MEGABYTE;

export const command = createCommand({
  usage: 'import <project> [files...]',
  description: 'add trajectories; the format of each file is recognised from its content',
  examples: ['import support traces.jsonl', 'import support traces.jsonl --scores ratings.csv --scale 1..5'],
})
  .option('--scores <file>', 'a table of scores, joined to the episodes by id')
  .option(
    '--scale <min..max>',
    "the range of the table's scores, or without a table, of the files' rewards",
    parseScaleOption,
  )
  .action(async (project, files, { scale, scores: table }, self) => {
    if (files.length === 0 && table === undefined) self.error('error: name a file to import, or --scores');
    // Read before the import, so that an invalid score file imports no episodes.
    const scores =
      table === undefined ? [] : await readScoreFile(table, scale).catch(rethrowWithHint(SCALE_HINT));
    await using workspace = openWorkspace(rootCommand.opts());
    const [rewardScale, hint] = table === undefined ? [scale, SCALE_HINT] : [undefined, SEPARATE_IMPORT_HINT];
    const imported =
      files.length > 0 &&
      (await importFiles(workspace, project, openImportFiles(files), rewardScale).catch(
        rethrowWithHint(hint),
      ));
    const joined = table === undefined ? undefined : joinScores(workspace, project, table, scores);
    printResult({ ...imported, scores: joined }, [
      ...(imported ? formatImportReport(imported) : []),
      ...(joined ? formatScoreReport(joined) : []),
    ]);
  });

function parseScaleOption(text: string): Scale | undefined {
  const { error } = scaleSchema.safeParse(text);
  if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`);
  return parseScale(text);
}

/** Appends `hint`, the CLI flag to use, to an error that asks for the reward scale. */
function rethrowWithHint(hint: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof UserError && scaleQuestionSchema.safeParse(error.details).success)) throw error;
    throw new UserError(error.code, `${error.message} ${hint}`, error.details);
  };
}

async function readScoreFile(file: string, scale?: Scale): Promise<Score[]> {
  const { readScores } = await import('@procgraph/formats/tables');
  return readScores(await decodeWholeText(streamFile(file), file), file, { scale });
}

function openImportFiles(files: readonly string[]): ImportFile[] {
  const total = files.reduce((sum, file) => sum + (statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);
  let [done, shownAt] = [0, performance.now()];
  async function* readChunks(file: string): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES })) {
        yield chunk;
        done += chunk.length;
        if (done > total || performance.now() - shownAt < PROGRESS_INTERVAL_MS) continue;
        shownAt = performance.now();
        showProgress(done / total);
      }
    } catch (error) {
      throw new UserError('invalid', `It cannot be read: ${getErrorMessage(error)}`);
    } finally {
      if (process.stderr.isTTY) process.stderr.clearLine(0);
    }
  }
  return files.map((name) => ({ name, chunks: readChunks(name) }));
}

function showProgress(fraction: number): void {
  const line = `[${'#'.repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH)}] ${Math.floor(fraction * 100)}%`;
  if (process.stderr.isTTY) process.stderr.write(`${line}\r`);
  else printProgress(line);
}

function formatImportReport(imported: ImportReport): Lines {
  const { episodes, toolCalls, meanScore, formats, added, duplicates, rescored, skipped, skippedCount } =
    imported;
  const score = meanScore === null ? 'no scores' : `a mean score of ${formatPercent(meanScore)}`;
  return [
    `Read ${formatCount(episodes, 'episode')} (${formats.join(', ')}) with ${formatCount(toolCalls, 'tool call')} and ${score}.`,
    `Added ${formatCount(added, 'episode')}${duplicates > 0 ? `; the project already had ${duplicates}` : ''}.`,
    imported.updated > 0 && `Updated ${formatCount(imported.updated, 'episode')} from a newer copy.`,
    rescored > 0 && `Rescored ${formatCount(rescored, 'episode')} on this scale.`,
    ...formatList(
      `Skipped ${formatCount(skippedCount, 'bad record')}:`,
      skipped.map(({ file, place, reason }) => `${file}, ${place}: ${reason}`),
    ),
    ...formatList(
      'Partly read. These are missing from the episodes:',
      imported.unread.map(({ file, reason, count }) => `${file}: ${count} × ${reason}`),
    ),
  ];
}

function formatScoreReport({ scored, replaced, unmatched, ambiguous }: ScoreReport): string[] {
  return [
    `Scored ${formatCount(scored, 'episode')}${replaced > 0 ? `, replacing ${formatCount(replaced, 'score')}` : ''}.`,
    ...formatList(`${formatCount(unmatched.length, 'id')} matched no episode:`, unmatched),
    ...formatList(
      `${formatCount(ambiguous.length, 'task id')} matched several episodes, and scored none:`,
      ambiguous,
    ),
  ];
}

function formatList(heading: string, items: readonly string[]): string[] {
  const shown =
    items.length > MAX_LISTED_ITEMS ? [...items.slice(0, MAX_LISTED_ITEMS), '… (--json lists more)'] : items;
  return items.length > 0 ? [heading, ...shown.map((item) => `  ${item}`)] : [];
}
