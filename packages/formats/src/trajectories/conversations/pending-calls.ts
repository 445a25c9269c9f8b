import type { Call, Result } from './events.ts';

/** `signature` identifies a call by its name and arguments, and is used when `id` matches none. */
type CallReference = Pick<Result, 'id' | 'name'> & { signature?: string };

/** Calls that await a result. Ids get reused, so a result goes to the nearest call that has none yet. */
export class PendingCalls<T extends { call: Call; signature?: string }> {
  readonly #stacks = new Map<string, T[]>();
  readonly #resolved = new Set<T>();

  /** Adds the calls of one decision. They are resolved in order. */
  add(calls: readonly T[]): void {
    for (const item of calls.toReversed()) {
      const { id, name } = item.call;
      const keys = [id === undefined ? 'no id' : `id ${id}`, `name ${name}`, 'any'];
      if (item.signature) keys.push(`signature ${item.signature}`);
      for (const key of keys) {
        const stack = this.#stacks.get(key);
        if (stack) stack.push(item);
        else this.#stacks.set(key, [item]);
      }
    }
  }

  resolve(reference: CallReference): T | undefined {
    const { id, signature } = reference;
    const usesSignature = signature !== undefined && !this.#stacks.has(`id ${id}`);
    const match = usesSignature ? this.#pop(this.#stacks.get(`signature ${signature}`)) : undefined;
    return match ?? this.#pop(this.#getStack(reference));
  }

  #pop(stack: T[] = []): T | undefined {
    for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
      if (this.#resolved.has(item)) continue;
      this.#resolved.add(item);
      return item;
    }
    return undefined;
  }

  #getStack({ id, name }: CallReference): T[] | undefined {
    const byName = name === undefined ? undefined : this.#stacks.get(`name ${name}`);
    if (id === undefined) return name === undefined ? this.#stacks.get('any') : byName;
    return this.#stacks.get(`id ${id}`) ?? byName ?? this.#stacks.get('no id');
  }
}
