import { addAbortListener } from 'node:events';
import type { Socket } from 'node:net';
import { getErrorMessage } from '@procgraph/core';
import { type Command, type ProcessTree, spawnProcessTree } from '../../platform/process/process-tree.ts';
import {
  createProcessError,
  describeExit,
  describeSpawnError,
  MAX_STDOUT_LENGTH,
} from '../../platform/process/run-command.ts';
import { isResultLine } from './read-result.ts';

/** A command that stays running, and answers each line of input with one result line. Other lines are its log. */
export class PersistentProcess {
  readonly #tree: ProcessTree;
  #partialLine = '';
  #pending: PromiseWithResolvers<string> | undefined;
  isUsable = true;

  constructor(command: Command, directory: string, env: NodeJS.ProcessEnv) {
    this.#tree = spawnProcessTree(command, directory, env);
    const { child } = this.#tree;
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.#readOutput(chunk));
    child.once('error', (error) => this.#fail(describeSpawnError(command, error)));
    child.once('close', () => {
      // The last line may lack its line break.
      if (child.exitCode === 0) this.#readOutput('\n');
      this.#fail(describeExit(command, child));
    });
    // An idle agent must not keep this process alive.
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();
  }

  get hasExitedCleanly(): boolean {
    return this.#tree.child.exitCode === 0;
  }

  /** Resolves to the result line. Aborting kills the process, whose state is then unknown. */
  async exchangeLine(input: unknown, signal: AbortSignal): Promise<string> {
    this.#pending = Promise.withResolvers();
    using _listener = addAbortListener(signal, () => this.#fail(getErrorMessage(signal.reason)));
    if (!signal.aborted) this.#tree.child.stdin.write(`${JSON.stringify(input)}\n`);
    return await this.#pending.promise;
  }

  stop(): Promise<void> {
    this.isUsable = false;
    return this.#tree.stop();
  }

  #readOutput(chunk: string): void {
    const lines = chunk.split('\n');
    lines[0] = this.#partialLine + lines[0];
    this.#partialLine = lines.pop() ?? '';
    const [result, extraResult] = lines.filter(isResultLine);
    if (this.#partialLine.length > MAX_STDOUT_LENGTH)
      this.#fail("A line of the agent's output is over 16 MB.");
    else if (result === undefined) return;
    // An extra result would otherwise be taken for the next episode's.
    else if (extraResult || !this.#pending)
      this.#fail('The agent printed more than one result line for an episode.');
    else this.#pending.resolve(result);
    this.#pending = undefined;
  }

  #fail(cause: string): void {
    this.isUsable = false;
    this.#tree.kill();
    this.#pending?.reject(createProcessError(cause, this.#tree.getStderr()));
    this.#pending = undefined;
  }
}
