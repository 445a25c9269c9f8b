import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** GET, or POST if there is a `body`. Uses node:http, since `fetch` costs more CPU than the server does. */
export async function sendRequest(url: string, body?: string, token = 'sk-bench'): Promise<string> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const [response] = await once(
    request(url, { method: body ? 'POST' : 'GET', headers }).end(body),
    'response',
  );
  const responseText = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url} returned ${response.statusCode}: ${responseText}`);
  return responseText;
}
