import { z } from 'zod';

/** The properties of a schema's definition that hold other schemas. */
const CHILD_KEYS = ['element', 'items', 'rest', 'valueType', 'options', 'innerType', 'in', 'out', 'shape'];

const strictSchemas = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

/**
 * A copy of `schema` in which every object, at any depth, rejects unknown fields. Loose objects, records and
 * `z.unknown()` stay free-form. The original is unchanged, since files and responses are parsed leniently.
 */
export function toStrictSchema<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  return strictSchemas.getOrInsertComputed(schema, () => {
    const { def } = schema._zod;
    const children = Object.entries(def).filter(([key]) => CHILD_KEYS.includes(key));
    if (children.length === 0) return schema;
    const overrides = Object.fromEntries(children.map(([key, child]) => [key, convertChild(child)]));
    if (schema instanceof z.ZodObject && !schema.def.catchall)
      Object.assign(overrides, { catchall: z.never(), error: createUnknownFieldFormatter(schema) });
    return z.core.util.clone(schema, z.core.util.mergeDefs(def, overrides));
  }) as Schema;
}

function convertChild(child: unknown): unknown {
  if (child instanceof z.core.$ZodType) return toStrictSchema(child);
  if (Array.isArray(child)) return child.map(convertChild);
  if (typeof child !== 'object' || child === null) return child;
  return Object.fromEntries(Object.entries(child).map(([name, field]) => [name, convertChild(field)]));
}

function createUnknownFieldFormatter({ shape }: z.ZodObject): z.core.$ZodErrorMap {
  const known = Object.keys(shape).join(', ') || 'none';
  return (issue) =>
    issue.code === 'unrecognized_keys'
      ? `unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 100))} (accepted fields: ${known})`
      : undefined;
}
