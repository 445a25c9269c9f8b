import { formatMegabytes, UserError } from '@procgraph/core';
import type { FragmentReader, ListReader, RawEpisode } from '../format.ts';
import { MAX_BUFFERED_BYTES } from '../limits.ts';
import { findTranscripts, readTranscript } from '../records/react.ts';
import { listSimulations } from '../records/tau2-bench.ts';
import { asObject, asObjectList, type JsonObject } from '../values.ts';
import type { LocatedValue } from './json-values.ts';
import { LIST_READERS, READERS } from './readers.ts';
import { createSkipped, readOrSkip, type Skipped } from './skipped.ts';

/** Fields under which exports and API pages list their records. */
const WRAPPERS = [
  'samples',
  'data',
  'runs',
  'traces',
  'results',
  'episodes',
  'trajectories',
  'records',
  'trajectory',
  'eval_cases',
  'evalCases',
  'eval_case_results',
  'evalCaseResults',
];

/** Buffered items, with the location of the first. */
interface Group<Item> {
  location: string;
  items: Item[];
}

export type RecordResult = (RawEpisode & { location: string }) | Skipped;

/** Finds the episodes in a file's values. Those spread over many records come last, from `finish`. */
export class EpisodeFinder {
  /** Whether any record so far was in a known format. */
  hasRecognised = false;
  readonly #fragments = new Map<FragmentReader, Map<string, Group<unknown>>>();
  readonly #lines = new Map<ListReader, Group<JsonObject>>();
  #bufferedSize = 0;

  *add(located: LocatedValue): Generator<RecordResult> {
    const { location, value } = located;
    const record = asObject(value);
    const openReader = this.#lines.keys().find((each) => each.continues?.(record));
    const reader = openReader ? undefined : findReader(record);
    const listReader = openReader ?? (reader ? undefined : findListReader(record));
    if (!reader && !listReader) {
      yield* this.#addContainer(located);
      return;
    }
    this.hasRecognised = true;
    if (reader && 'read' in reader) {
      yield readRecord(location, () => reader.read(record));
      return;
    }
    this.#countBuffered(located);
    if (listReader) this.#lines.getOrInsert(listReader, { location, items: [] }).items.push(record);
    if (!reader) return;
    const fragments = readOrSkip(location, () => reader.split(record));
    if ('skipped' in fragments) {
      yield fragments;
      return;
    }
    const episodes = this.#fragments.getOrInsert(reader, new Map());
    for (const [id, fragment] of fragments)
      episodes.getOrInsert(id, { location, items: [] }).items.push(fragment);
  }

  *finish(): Generator<RecordResult> {
    for (const [reader, group] of this.#lines) yield* readList(reader, group);
    for (const [reader, episodes] of this.#fragments) {
      const results = [...episodes].map(([id, { location, items }]) =>
        readRecord(location, () => reader.assemble(items, id)),
      );
      yield* results.sort((a, b) => getStartTime(a) - getStartTime(b));
    }
  }

  /** Reads a value that is not a record: a list, a page of an API, or text. */
  *#addContainer({ location, value, size }: LocatedValue): Generator<RecordResult> {
    const items = [
      value,
      listSimulations(asObject(value)),
      ...WRAPPERS.map((key) => asObject(value)[key]),
    ].find(Array.isArray);
    if (!items) {
      const results = readTexts(location, value);
      this.hasRecognised ||= results.length > 0;
      yield* results.length > 0 ? results : [createSkipped(location, 'not a record of any known format')];
      return;
    }
    const first = asObject(items[0]);
    const listReader = findReader(first) ? undefined : findListReader(first);
    if (listReader) {
      this.hasRecognised = true;
      yield* readList(listReader, { location, items: asObjectList(items) });
      return;
    }
    if (items.length === 0) yield createSkipped(location, 'an empty list');
    for (const [index, item] of items.entries()) {
      const itemLocation = `${location && `${location}, `}record ${index + 1}`;
      yield* this.add({ location: itemLocation, value: item, size: index === 0 ? size : 0 });
    }
  }

  #countBuffered({ location, size }: LocatedValue): void {
    this.#bufferedSize += size;
    if (this.#bufferedSize <= MAX_BUFFERED_BYTES) return;
    throw new UserError(
      'too-large',
      `By ${location} the file has over ${formatMegabytes(MAX_BUFFERED_BYTES)} of spans, runs or transcript lines. Split it into smaller files.`,
    );
  }
}

function findReader(record: JsonObject): (typeof READERS)[number] | undefined {
  return READERS.find((reader) => reader.recognises(record));
}

function findListReader(item: JsonObject): ListReader | undefined {
  return LIST_READERS.find((reader) => reader.recognises(item));
}

function readList(reader: ListReader, { location, items }: Group<JsonObject>): RecordResult[] {
  return (reader.group?.(items) ?? [items]).map((group) => readRecord(location, () => reader.read(group)));
}

/** Reads the transcripts in a text, or in the texts of an object that names them. */
function readTexts(location: string, value: unknown): RecordResult[] {
  const texts = typeof value === 'string' ? [value] : Object.values(asObject(value));
  if (!texts.every((text) => typeof text === 'string')) return [];
  return texts
    .flatMap(findTranscripts)
    .map((transcript) =>
      readRecord(location || `line ${transcript.lineNumber}`, () => readTranscript(transcript)),
    );
}

function readRecord(location: string, read: () => RawEpisode): RecordResult {
  const found = readOrSkip(location, read);
  if ('skipped' in found) return found;
  const { format, trajectory } = found;
  // A crashed benchmark trial has no steps and still counts towards the mean.
  const isEmpty = trajectory.steps.length === 0 && !trajectory.task && found.reward == null;
  if (isEmpty && format !== 'procgraph')
    return createSkipped(location, `${format} data with no message and no tool call`);
  return { ...found, location };
}

function getStartTime(found: RecordResult): number {
  return 'trajectory' in found ? (found.trajectory.startedAt ?? 0) : 0;
}
