import type { Item, ModelApi, RequestBody } from '../apis/model-api.ts';
import { applyEdits, findChildren, ObjectText, type Span } from './json-text.ts';

/** A request body as JSON text, with the location of each item of its conversation. */
export class RequestText {
  readonly json: string;
  readonly body: RequestBody;
  readonly api: ModelApi;
  readonly members: ObjectText;
  readonly items: readonly Item[];
  #itemSpans: Span[] | undefined;

  constructor(json: string, body: RequestBody, api: ModelApi) {
    this.json = json;
    this.body = body;
    this.api = api;
    this.members = new ObjectText(json);
    const items = body[api.field];
    this.items = Array.isArray(items) ? items : [];
  }

  /** The Responses API also accepts a bare string as `input`, or none. Returns the request with a list instead. */
  withItemList(): RequestText {
    const { json, body, api, members } = this;
    if (api.field !== 'input' || Array.isArray(body.input)) return this;
    const input = body.input ? [{ role: 'user', content: body.input }] : [];
    const edits = members.buildEdits('input', JSON.stringify(input));
    return new RequestText(applyEdits(json, edits), { ...body, input }, api);
  }

  /** The offset of the bracket that opens the list of items. */
  get listStart(): number {
    return this.members.getSpan(this.api.field)?.start ?? 0;
  }

  getItemSpan(index: number): Span | undefined {
    this.#itemSpans ??= findChildren(this.json, this.listStart);
    return this.#itemSpans[index];
  }
}
