import { useEffect, useEffectEvent } from 'react';

export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const handleEvent = useEffectEvent(listener);
  useEffect(() => {
    const controller = new AbortController();
    document.addEventListener(type, (event) => handleEvent(event), { capture, signal: controller.signal });
    return () => controller.abort();
  }, [type, capture]);
}
