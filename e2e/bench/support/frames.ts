import type { Page } from '@playwright/test';

/** Each time is from a press of the right arrow at the start of a frame until that frame has been painted. */
export function timeKeyPresses(page: Page, count: number): Promise<number[]> {
  return page.evaluate(async (presses) => {
    const times: number[] = [];
    const changes = new MutationObserver(() => {
      changed = true;
    });
    let changed = false;
    changes.observe(document.body, { attributes: true, characterData: true, childList: true, subtree: true });
    while (times.length < presses) {
      await new Promise(requestAnimationFrame);
      changed = false;
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
      await Promise.resolve();
      if (!changed && changes.takeRecords().length === 0) throw new Error('The frame would show no change.');
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return times;
  }, count);
}
