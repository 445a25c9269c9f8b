import { type Browser, chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../../scripts/chromium.ts';

/** Whatever a page asks of another host goes nowhere, which matters for a peer's. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

let browser: Promise<Browser> | undefined;

/** A page with a cache of its own. All pages share one browser, which ends with the benchmark. */
export async function createPage(): Promise<Page> {
  browser ??= chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, LOOPBACK_ONLY] });
  return (await browser).newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
}

/**
 * Waits for the frame in which an element has the text and no canvas is being laid out, and returns that element's
 * text. A locator would look only a few times a second.
 */
export async function waitForText(page: Page, selector: string, text: RegExp): Promise<string | undefined> {
  const found = await page.waitForFunction(
    (expected) => {
      if (document.querySelector('[data-canvas][aria-busy=true]')) return null;
      const element = Array.from(document.querySelectorAll(expected.selector)).find(
        (each) => expected.text.test(each.textContent) && each.checkVisibility(),
      );
      return element && { text: element.textContent };
    },
    { selector, text },
  );
  return (await found.jsonValue())?.text;
}
