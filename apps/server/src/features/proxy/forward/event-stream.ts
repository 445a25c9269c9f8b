import type { Assembler } from '../apis/model-api.ts';

const EVENT_END = /\r\n\r\n|\n\n|\r\r/g;
const DATA_LINE = /^data: ?(.*)$/s;

/** Parses server-sent events as they are relayed. It buffers at most one incomplete event. */
export class EventStream {
  /** All text that has been relayed. */
  text = '';
  isComplete = false;
  readonly #assembler: Assembler | undefined;
  readonly #hidesUsage: boolean;
  #pending = '';

  /** `hidesUsage` drops the usage event, whose empty `choices` breaks a client that did not request it. */
  constructor(assembler: Assembler | undefined, hidesUsage: boolean) {
    this.#assembler = assembler;
    this.#hidesUsage = hidesUsage;
  }

  /** Returns the text to relay. */
  readChunk(chunk: string): string {
    const text = this.#pending + chunk;
    let kept = '';
    let from = 0;
    EVENT_END.lastIndex = Math.max(0, this.#pending.length - 3);
    while (EVENT_END.test(text)) {
      kept += this.#readEvent(text.slice(from, EVENT_END.lastIndex));
      from = EVENT_END.lastIndex;
    }
    this.#pending = text.slice(from);
    return this.#appendText(this.#hidesUsage ? kept : chunk);
  }

  /** Returns the remaining text to relay. The last event may lack its blank line. */
  readEnd(): string {
    const kept = this.#readEvent(this.#pending);
    return this.#appendText(this.#hidesUsage ? kept : '');
  }

  #appendText(text: string): string {
    this.text += text;
    return text;
  }

  #readEvent(event: string): string {
    const data = event
      .split(/\r\n|\n|\r/)
      .flatMap((line) => DATA_LINE.exec(line)?.[1] ?? [])
      .join('\n')
      .trim();
    try {
      const kind = data ? this.#assembler?.addEvent(data) : undefined;
      this.isComplete ||= kind === 'last';
      return kind === 'usage' ? '' : event;
    } catch {
      // An event that cannot be parsed is still relayed.
      return event;
    }
  }
}
