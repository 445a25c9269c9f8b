/** Node's `fetch` gives up after this long without response headers or body data. */
const DEFAULT_TIMEOUT_SECONDS = 300;

/** A `fetch` that can wait `timeoutSeconds` for a response. The caller enforces that timeout with a signal. */
export async function getFetch(timeoutSeconds: number): Promise<typeof fetch> {
  if (timeoutSeconds <= DEFAULT_TIMEOUT_SECONDS) return fetch;
  const { getGlobalDispatcher } = await import('undici');
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
  return (input, init) => fetch(input, { ...init, dispatcher } as RequestInit);
}
