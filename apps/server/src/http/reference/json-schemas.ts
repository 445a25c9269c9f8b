import * as api from '@procgraph/api';
import * as core from '@procgraph/core';
import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Direction = 'input' | 'output';

export const SCHEMA_REF_PREFIX = '#/components/schemas/';

/** Turns zod schemas into JSON Schema, collecting the exported objects that they use under those objects' names. */
export class JsonSchemas {
  readonly named = new Map<string, JsonSchema>();
  /** A request may omit fields with defaults and a response may not, so each direction has its own names. */
  readonly #names = { input: createNameRegistry('Input'), output: createNameRegistry('') };

  convertSchema(schema: z.ZodType, io: Direction): JsonSchema {
    // Wrapped in an array, so that a named schema also becomes a reference.
    const { items, $defs = {} } = toJsonSchema(z.array(schema), io, this.#names[io]);
    for (const [name, definition] of Object.entries($defs)) this.named.set(name, definition);
    return items as JsonSchema;
  }

  /** A query's fields as they are after coercion. */
  listQueryFields(query: z.ZodObject): { name: string; required: boolean; schema: JsonSchema }[] {
    return Object.entries(query.shape).map(([name, field]) => ({
      name,
      required: !field.safeParse(undefined).success,
      schema: this.convertSchema(field, 'input'),
    }));
  }
}

function createNameRegistry(suffix: string): z.core.$ZodRegistry<{ id: string }> {
  const names = z.registry<{ id: string }>();
  for (const [name, value] of Object.entries({ ...core, ...api })) {
    if (!(value instanceof z.ZodObject || value instanceof z.ZodDiscriminatedUnion) || names.has(value))
      continue;
    names.add(value, { id: core.capitalize(name).replace(/Schema$/, suffix) });
  }
  return names;
}

function toJsonSchema(
  schema: z.ZodType,
  io: Direction,
  metadata: z.core.$ZodRegistry<{ id: string }>,
): JsonSchema {
  const override = ({ jsonSchema }: { jsonSchema: JsonSchema }): void => {
    if (io === 'input' && jsonSchema.properties) jsonSchema.additionalProperties ??= false;
  };
  const json = JSON.stringify(
    z.toJSONSchema(schema, { io, metadata, unrepresentable: 'any', override }),
    (_, value) =>
      // Zod emits the safe-integer range for every integer.
      Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value,
  );
  return JSON.parse(json.replaceAll('#/$defs/', SCHEMA_REF_PREFIX));
}
