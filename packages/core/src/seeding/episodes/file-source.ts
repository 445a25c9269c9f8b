import { tryParseJson } from '../../text.ts';
import type { Step } from '../../trajectory/trajectory.ts';
import { findMainCommand } from './command-nodes.ts';
import { countTasks, type RecordedCall } from './recorded-calls.ts';

const MIN_TASK_COUNT = 3;
const MIN_SOURCE_SHARE = 0.85;
const MAX_SEARCHED_CHARACTERS = 20_000;
const MAX_COMMAND_WORDS = 50;
const PATH_ARGUMENT = /(?:path|file|filename)$/i;
const FILE_PATH = /^["']?(?:\.?\/)?([\w./-]{1,300}\.[a-z]{1,4})["']?$/i;

export type FileSource = 'input' | 'result';

/**
 * Whether `calls`, which are on one edge, nearly always work on a file that the previous call was given (`input`) or
 * on one that only its result names (`result`).
 */
export function findFileSource(calls: readonly RecordedCall[]): FileSource | undefined {
  const successes = calls.filter(({ step }) => step.error === null);
  const bySource = Map.groupBy(successes, findCallFileSource);
  return (['input', 'result'] as const).find((source) => {
    const supplied = bySource.get(source) ?? [];
    return supplied.length >= MIN_SOURCE_SHARE * successes.length && countTasks(supplied) >= MIN_TASK_COUNT;
  });
}

function findCallFileSource({ step, previousStep }: RecordedCall): FileSource | undefined {
  if (!previousStep || step.parallel) return undefined;
  const paths = listFilePaths(step);
  if (paths.length === 0) return undefined;
  // A relative path is the end of the absolute one.
  if (listFilePaths(previousStep).some((known) => paths.some((path) => `/${known}`.endsWith(`/${path}`))))
    return 'input';
  const result = previousStep.observation?.slice(0, MAX_SEARCHED_CHARACTERS) ?? '';
  return paths.some((path) => result.includes(path)) ? 'result' : undefined;
}

/** The files in a call's path arguments and in its command, without a leading `/` or `./`. */
function listFilePaths({ action, input }: Step): string[] {
  const values = Object.entries(Object(tryParseJson(input) ?? {})).flatMap(([name, value]) =>
    PATH_ARGUMENT.test(name) && typeof value === 'string' ? value : [],
  );
  const words = findMainCommand(action, input)?.split(/[\s>]+/, MAX_COMMAND_WORDS) ?? [];
  return [...values, ...words].flatMap((word) => FILE_PATH.exec(word)?.[1] ?? []);
}
