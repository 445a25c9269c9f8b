import { type CallOptions, sendRequest } from './request.ts';
import type { Guidance, Guide, StepReport, Tokens } from './types.ts';

export interface StartOptions extends CallOptions {
  project: string;
  /** Text, or an object with `input` and an optional `id`. */
  task?: unknown;
  /** Your id for the end user. A rollout keeps all episodes of one user in one arm. */
  user?: string;
  /** By default `http://127.0.0.1:4747`. */
  url?: string;
  /** Required when the server does not admit the calling process without one. */
  token?: string;
}

/** One task, guided and recorded by a server. In a run, make it from the `episodeUrl` that the agent is given. */
export class Episode implements Guide {
  /** The episode's only credential. `${url}/v1` is its model proxy. */
  readonly url: string;
  readonly #options: CallOptions;

  constructor(episodeUrl: string, { timeoutMs }: CallOptions = {}) {
    this.url = episodeUrl.replace(/\/$/, '');
    this.#options = { timeoutMs };
  }

  guidance(): Promise<Guidance> {
    return this.#call('guidance');
  }

  /** Records a step, and returns the guidance for the next decision. */
  step(step: StepReport): Promise<Guidance> {
    return this.#call('steps', step);
  }

  /** Outside a run only. Call it again to attach a score later. */
  async finish(result: { score?: number; output?: unknown; feedback?: string } = {}): Promise<void> {
    await this.#call('finish', result);
  }

  /** Records the steps that the episode does not have yet, and returns the next guidance. */
  after(steps: readonly StepReport[], task?: string): Promise<Guidance> {
    return this.#call('history', { task, steps });
  }

  async replied(steps: readonly StepReport[], tokens?: Tokens): Promise<void> {
    await this.#call('reply', { steps, usage: tokens });
  }

  #call<Result>(path: string, body?: object): Promise<Result> {
    return sendRequest(`${this.url}/${path}`, body, this.#options);
  }
}

/** Starts an episode on the project's live version. Its `id` is null while the server cannot write to its database. */
export async function startEpisode(options: StartOptions): Promise<Episode & { id: number | null }> {
  const { project, task, user, url = 'http://127.0.0.1:4747' } = options;
  const startUrl = `${url.replace(/\/$/, '')}/api/projects/${encodeURIComponent(project)}/episodes`;
  const { id, episodeUrl } = await sendRequest<{ id: number | null; episodeUrl: string }>(
    startUrl,
    { task, user },
    options,
  );
  return Object.assign(new Episode(episodeUrl, options), { id });
}
