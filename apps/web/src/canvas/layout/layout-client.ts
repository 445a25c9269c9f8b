import type { Layout } from './layout.ts';

const CACHE_SIZE = 20;
const cache = new Map<string, Layout>();
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Takes a `LayoutRequest` as JSON. Requests are queued, and one whose `signal` has aborted by its turn is skipped. */
export function layOutInWorker(request: string, signal: AbortSignal): Promise<Layout> {
  const result = queue.then(async () => {
    signal.throwIfAborted();
    const layout = cache.get(request) ?? (await postRequest(request));
    cache.set(request, layout);
    for (const old of [...cache.keys()].slice(0, -CACHE_SIZE)) cache.delete(old);
    return layout;
  });
  queue = result.catch(() => undefined);
  return result;
}

/** Called ahead of the first graph, so that the worker loads while that graph is fetched. */
export function startLayoutWorker(): Worker {
  if (!worker) {
    worker = new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      worker?.terminate();
      worker = undefined;
    });
  }
  return worker;
}

function postRequest(request: string): Promise<Layout> {
  const { promise, resolve, reject } = Promise.withResolvers<Layout>();
  const layoutWorker = startLayoutWorker();
  layoutWorker.onmessage = ({ data }: MessageEvent<Layout>) => resolve(data);
  layoutWorker.onerror = ({ message }) =>
    reject(new Error(`The graph could not be laid out: ${message ?? 'its script did not load'}.`));
  layoutWorker.postMessage(request);
  return promise;
}
