import { useEffect, useRef } from 'react';

/** Returns a function that creates the signal for a request. Unmounting aborts the latest one. */
export function useAbortOnUnmount(): () => AbortSignal {
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);
  return () => {
    controller.current = new AbortController();
    return controller.current.signal;
  };
}
