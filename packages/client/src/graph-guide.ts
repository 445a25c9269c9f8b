import {
  buildContextAfterSteps,
  type Graph,
  getErrorMessage,
  graphSchema,
  parseOrThrow,
  parseTypedCall,
  toText,
} from '@procgraph/core';
import { ProcgraphError } from './request.ts';
import type { Guidance, Guide, StepReport } from './types.ts';

export interface GraphOptions {
  /** `local-raw` (the default) covers two hops from the agent's node, and `full-raw` the whole graph. */
  mode?: 'local-raw' | 'full-raw';
}

/** Guidance in process, from an exported graph. It keeps no state, records nothing and needs no server. */
export class GraphGuide implements Guide {
  readonly #graph: Graph;
  readonly #mode: GraphOptions['mode'];

  constructor(graph: unknown, { mode }: GraphOptions = {}) {
    this.#graph = parseOrThrow(graphSchema, graph, 'The graph');
    this.#mode = mode;
  }

  /** Returns the guidance after `steps`, which are step reports, action names or calls such as `bash(ls)`. */
  after(steps: readonly (StepReport | string)[]): Guidance {
    const reports = steps.map((step) =>
      typeof step === 'string' ? parseTypedCall(step) : { ...step, input: toText(step.input) },
    );
    const { text, node, match } = buildContextAfterSteps(this.#graph, reports, this.#mode);
    return { text, node, match };
  }
}

/** Reads a graph that was exported as JSON. */
export async function loadGraph(file: string | URL, options?: GraphOptions): Promise<GraphGuide> {
  const { readFile } = await import('node:fs/promises');
  try {
    return new GraphGuide(JSON.parse(new TextDecoder().decode(await readFile(file))), options);
  } catch (cause) {
    throw new ProcgraphError(
      `${file} cannot be read as a graph in JSON. ${getErrorMessage(cause)}`,
      undefined,
      {
        cause,
      },
    );
  }
}
