import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeIssue, getErrorMessage, UserError } from '@procgraph/core';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import type { ModelConfig } from './model-schema.ts';

const DEFAULT_FILE = 'procgraph.yaml';

/** The schema that reads the file declares its other sections. */
export interface Config {
  file: string;
  /** The working directory of commands. */
  directory: string;
  models: ReadonlyMap<string, ModelConfig>;
}

export type ConfigSchema = z.ZodType<Omit<Config, 'file' | 'directory'>>;

export interface ConfigWatcher {
  /** The last valid config. Throws only if the file has never been valid. */
  getConfig(): Config;
  /** Why the file, as it is now, cannot be used. */
  getConfigError(): string | null;
}

/** Reloads the file whenever it has changed. Only the default file may be absent. */
export function watchConfig(path: string | undefined, schema: ConfigSchema): ConfigWatcher {
  const file = resolve(path ?? DEFAULT_FILE);
  let loadedVersion: string | undefined;
  let config: Config | undefined;
  let error: UserError | undefined;

  const reloadConfig = (): void => {
    try {
      const stats = statSync(file, { throwIfNoEntry: false });
      const version = `${stats?.ctimeMs} ${stats?.size}`;
      if (version === loadedVersion) return;
      loadedVersion = version;
      if (!stats && path) throw new UserError('not-found', `There is no config file ${file}.`);
      config = readConfig(stats ? readFileSync(file, 'utf8') : '', file, schema);
      error = undefined;
    } catch (cause) {
      const previousMessage = error?.message;
      error =
        cause instanceof UserError
          ? cause
          : new UserError('invalid', `Cannot read ${file}: ${getErrorMessage(cause)}`);
      if (config && error.message !== previousMessage) {
        console.error(`warning: ${error.message}\nThe last valid config stays in use.`);
      }
    }
  };
  return {
    getConfig() {
      reloadConfig();
      if (!config) throw error;
      return config;
    },
    getConfigError() {
      reloadConfig();
      return error?.message ?? null;
    },
  };
}

function readConfig(text: string, file: string, schema: ConfigSchema): Config {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const throwAtOffset = (offset: number, message: string): never => {
    throw new UserError('invalid', `${file}, line ${lineCounter.linePos(offset).line}: ${message}`);
  };
  for (const error of document.errors) throwAtOffset(error.pos[0], error.message);
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        throwAtOffset(alias.range?.[0] ?? 0, `No &${alias.source} comes before *${alias.source}.`);
    },
    // The only lists are commands, whose arguments are text as written: 1.10 is not 1.1.
    Seq(_key, { items }) {
      for (const item of items) if (isScalar(item)) item.value = item.source;
    },
  });

  const { data, error } = schema.safeParse(document.toJS() ?? {});
  if (data) return { file, directory: dirname(file), ...data };
  // A misspelt key also causes a missing-key issue; report the misspelling.
  const issue =
    error.issues.find(({ code }) => code === 'unrecognized_keys') ?? (error.issues[0] as z.core.$ZodIssue);
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return throwAtOffset(findKeyOffset(document, path), describeIssue(issue));
}

/** The offset of the deepest key of `path` that exists in the document. */
function findKeyOffset(document: Document, path: readonly PropertyKey[]): number {
  for (let depth = path.length; depth > 0; depth--) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === path[depth - 1])?.key
      : undefined;
    if (isNode(key) && key.range) return key.range[0];
  }
  return 0;
}
