import { serverApi } from '@procgraph/api';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { invalidateTopics } from './query-client.ts';

const RECONNECT_DELAY_MS = 2000;

/** Invalidates queries on server-sent events. Returns false while the server is unreachable. */
export function useLiveUpdates(): boolean {
  const isVisible = useSyncExternalStore(subscribeToVisibility, () => !document.hidden);
  const [isOnline, setOnline] = useState(true);

  useEffect(() => {
    // A browser allows six connections to a host, which a few hidden tabs would use up.
    if (!isVisible) return;
    let events: EventSource;
    let reconnectTimer: number | undefined;
    const openEventSource = (): void => {
      events = new EventSource(serverApi.events.path);
      events.onmessage = ({ data }) => invalidateTopics(JSON.parse(data));
      events.onopen = () => {
        setOnline(true);
        invalidateTopics();
      };
      events.onerror = () => {
        // An EventSource closes permanently on an error status, which may mean that the session has expired.
        if (events.readyState === EventSource.CLOSED) invalidateTopics(['project']);
        events.close();
        setOnline(false);
        reconnectTimer = window.setTimeout(openEventSource, RECONNECT_DELAY_MS);
      };
    };
    openEventSource();
    return () => {
      clearTimeout(reconnectTimer);
      events.close();
    };
  }, [isVisible]);

  return isOnline;
}

function subscribeToVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
