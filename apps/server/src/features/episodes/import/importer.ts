import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ImportReport } from '@procgraph/api';
import { countToolCalls, MEGABYTE } from '@procgraph/core';
import { type ReadEpisode, type ReadOptions, readTrajectories } from '@procgraph/formats/trajectories';
import type { Db } from '../../../platform/db/database.ts';
import { getProject } from '../../projects/index.ts';
import { computeOriginKey } from '../origin-key.ts';
import { insertEpisodes } from '../queries/episodes.ts';
import { type EpisodeCopy, type ImportScope, stageUpdate, updateImportedScore } from '../queries/imports.ts';
import { OccurrenceCounter } from '../queries/occurrence-counter.ts';
import { insertOrigin } from '../queries/origins.ts';
import { computeContentKey, createCopyFinder, type ImportedEpisode } from './identity.ts';
import { findSameEpisode, planUpdate } from './newer-copy.ts';
import { touchImport } from './staging.ts';

export interface ImportFile {
  name: string;
  chunks: AsyncIterable<Uint8Array>;
}

/** Batches are small so that each holds the write lock only briefly. */
const BATCH_LIMITS = { episodes: 500, bytes: MEGABYTE / 2 };
const MAX_LISTED_SKIPS = 1000;

/** Reads files into the staged rows of one import, one batch at a time. */
export class Importer {
  readonly #db: Db;
  readonly #owner: ImportScope;
  readonly #findCopy: ReturnType<typeof createCopyFinder>;
  readonly #counts = { episodes: 0, toolCalls: 0, added: 0, updated: 0, duplicates: 0, skippedCount: 0 };
  readonly #scores = { count: 0, sum: 0 };
  readonly #formats = new Set<string>();
  readonly #skipped: ImportReport['skipped'] = [];
  /** By file and reason. */
  readonly #unread = new Map<string, ImportReport['unread'][number]>();
  /** New scores by episode id, for episodes that were first imported with another scale. */
  readonly #newScores = new Map<number, number | null>();
  #batch: ImportedEpisode[] = [];
  readonly #batchOriginKeys = new Set<string>();
  #batchBytes = 0;

  constructor(db: Db, project: string, id: number) {
    this.#db = db;
    this.#owner = { project, stagedBy: id };
    this.#findCopy = createCopyFinder(db, this.#owner);
  }

  async read({ name, chunks }: ImportFile, options: ReadOptions): Promise<void> {
    const occurrences = new OccurrenceCounter();
    try {
      for await (const result of readTrajectories(this.#flushBySize(chunks), options)) {
        if ('skipped' in result) {
          this.addSkip({ file: name, ...result.skipped });
          continue;
        }
        this.#countEpisode(result);
        for (const reason of result.unread ?? []) this.#countUnread(name, reason);
        const originKey = computeOriginKey(result.format, result.trajectory);
        // An earlier copy must be stored before this one can be compared with it.
        if (originKey && this.#batchOriginKeys.has(originKey)) await this.#flush();
        if (originKey) this.#batchOriginKeys.add(originKey);
        const key = computeContentKey(result.trajectory, result.reward);
        this.#batch.push({ ...result, key, originKey, occurrence: occurrences.increment(key) });
        if (this.#batch.length === BATCH_LIMITS.episodes) await this.#flush();
      }
      await this.#flush();
    } finally {
      occurrences.close();
    }
  }

  addSkip(skip: ImportReport['skipped'][number]): void {
    if (++this.#counts.skippedCount <= MAX_LISTED_SKIPS) this.#skipped.push(skip);
  }

  /** Must be called inside the transaction that commits the import. */
  finish(): ImportReport {
    let rescored = 0;
    for (const [id, score] of this.#newScores) {
      if (updateImportedScore(this.#db, id, score)) rescored++;
    }
    const { count, sum } = this.#scores;
    const meanScore = count > 0 ? sum / count : null;
    return {
      ...this.#counts,
      rescored,
      meanScore,
      formats: [...this.#formats],
      skipped: this.#skipped,
      unread: [...this.#unread.values()],
    };
  }

  async *#flushBySize(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      this.#batchBytes += chunk.length;
      if (this.#batchBytes >= BATCH_LIMITS.bytes) await this.#flush();
    }
  }

  async #flush(): Promise<void> {
    const [db, owner] = [this.#db, this.#owner];
    db.transaction(() => {
      getProject(db, owner.project);
      touchImport(db, owner.stagedBy);
      const newEpisodes = this.#batch.filter((episode) => {
        const outcome = this.#compareWithStored(episode);
        this.#counts[outcome]++;
        return outcome === 'added';
      });
      const ids = insertEpisodes(
        db,
        newEpisodes.map((episode) => {
          const { trajectory, ...columns } = toEpisodeCopy(episode);
          const simulated = trajectory.metadata?.simulated === true;
          return [
            trajectory,
            { ...owner, ...columns, source: episode.format, status: 'finished', simulated },
          ];
        }),
      );
      for (const [index, id] of ids.entries()) {
        const originKey = newEpisodes[index]?.originKey;
        if (originKey) insertOrigin(db, id, originKey);
      }
    });
    this.#batchOriginKeys.clear();
    this.#batch = [];
    this.#batchBytes = 0;
    await yieldToEventLoop();
  }

  /** Stages the new score or the update that `episode` brings to a stored one. */
  #compareWithStored(episode: ImportedEpisode): 'added' | 'updated' | 'duplicates' {
    const [db, owner] = [this.#db, this.#owner];
    const { trajectory, originKey } = episode;
    const identical = this.#findCopy(episode);
    if (identical) {
      const { score } = trajectory;
      if ((identical.importedScore ?? score) !== score) this.#newScores.set(identical.id, score);
      return 'duplicates';
    }
    const stored = originKey && findSameEpisode(db, owner, trajectory, originKey);
    if (!stored) return 'added';
    const copy = toEpisodeCopy(episode);
    if (!planUpdate(stored, copy)) return 'duplicates';
    stageUpdate(db, owner.stagedBy, stored.id, copy);
    return 'updated';
  }

  #countUnread(file: string, reason: string): void {
    const key = `${file}\n${reason}`;
    const isListed = this.#unread.has(key) || this.#unread.size < MAX_LISTED_SKIPS;
    if (isListed) this.#unread.getOrInsert(key, { file, reason, count: 0 }).count++;
  }

  #countEpisode({ format, trajectory: { steps, score } }: ReadEpisode): void {
    this.#formats.add(format);
    this.#counts.episodes++;
    this.#counts.toolCalls += countToolCalls(steps);
    if (score === null) return;
    this.#scores.count++;
    this.#scores.sum += score;
  }
}

function toEpisodeCopy({ trajectory, reward, key, occurrence }: ImportedEpisode): EpisodeCopy {
  return {
    trajectory,
    contentKey: key + occurrence,
    importedScore: reward === undefined ? null : trajectory.score,
  };
}
