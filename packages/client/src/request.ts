/** Procgraph rejected a call, or could not be reached. */
export class ProcgraphError extends Error {
  override readonly name = 'ProcgraphError';
  /** The HTTP status, if there was a response. */
  readonly status: number | undefined;

  constructor(message: string, status?: number, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

export interface CallOptions {
  /** Timeout of one call. The default is 60,000, because a model may be generating the guidance. */
  timeoutMs?: number;
}

export async function sendRequest<Result>(
  url: string,
  body: object | undefined,
  { timeoutMs = 60_000, token }: CallOptions & { token?: string },
): Promise<Result> {
  // The URL's path may contain an episode's secret, so errors name only the origin.
  const { origin } = new URL(url);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body, replaceErrorWithMessage),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((cause: unknown) => {
    throw new ProcgraphError(`Procgraph did not answer at ${origin}.`, undefined, { cause });
  });
  const result = (await response.json().catch(() => null)) as
    | (Result & { error?: { message?: string } })
    | null;
  if (response.ok && result) return result;
  throw new ProcgraphError(
    result?.error?.message ?? `${origin} answered HTTP ${response.status}, and not as Procgraph does.`,
    response.status,
  );
}

/** `JSON.stringify` would serialize an Error as `{}`. */
function replaceErrorWithMessage(_key: string, value: unknown): unknown {
  return value instanceof Error ? value.message : value;
}
