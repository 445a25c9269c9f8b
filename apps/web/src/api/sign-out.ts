import { accessApi, callEndpoint } from '@procgraph/api';
import { invalidateTopics } from './query-client.ts';

const channel = new BroadcastChannel('procgraph-sign-out');
// Each refetch is rejected, which replaces the screen with the sign-in page. Hidden tabs get no server events.
channel.onmessage = () => invalidateTopics();

/** Ends the session on the server, and notifies this browser's other windows. */
export async function signOut(): Promise<void> {
  await callEndpoint(accessApi.signOut, {});
  channel.postMessage(null);
}
