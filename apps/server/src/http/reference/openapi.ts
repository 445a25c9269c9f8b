import { errorSchema } from '@procgraph/api';
import manifest from '../../../../../package.json' with { type: 'json' };
import { type Call, groupEndpoints } from './calls.ts';
import { type JsonSchema, JsonSchemas } from './json-schemas.ts';

const SECURITY = {
  public: [],
  agent: [{ agentToken: [] }, { accessToken: [] }],
  full: [{ accessToken: [] }],
};

export function buildOpenApiDocument(): object {
  const schemas = new JsonSchemas();
  const paths = new Map<string, Record<string, object>>();
  for (const [group, calls] of groupEndpoints()) {
    for (const call of calls) {
      const operations = paths.getOrInsert(formatPathTemplate(call), {});
      operations[call.method.toLowerCase()] = { tags: [group], ...buildOperation(call, schemas) };
    }
  }
  const bearer = { type: 'http', scheme: 'bearer' };
  return {
    openapi: '3.1.0',
    info: { title: 'Procgraph', version: manifest.version, description: manifest.description },
    paths: Object.fromEntries(paths),
    components: {
      schemas: Object.fromEntries(schemas.named),
      securitySchemes: { accessToken: bearer, agentToken: bearer },
    },
  };
}

export function formatPathTemplate({ path }: Pick<Call, 'path'>): string {
  return path.replace(/:(\w+)/g, '{$1}');
}

function buildOperation(
  { path, summary, access, query, body, response, consumes, produces }: Call,
  schemas: JsonSchemas,
): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = query ? schemas.listQueryFields(query).map((field) => ({ ...field, in: 'query' })) : [];
  return {
    summary,
    security: SECURITY[access ?? 'full'],
    parameters: [...inPath, ...inQuery],
    requestBody: (body ?? consumes) && {
      content: buildContent(consumes, body && schemas.convertSchema(body, 'input')),
    },
    responses: {
      200: {
        description: 'Success',
        content: buildContent(produces, response && schemas.convertSchema(response, 'output')),
      },
      default: {
        description: 'Error',
        content: buildContent(undefined, schemas.convertSchema(errorSchema, 'output')),
      },
    },
  };
}

function buildContent(types = 'application/json', schema?: JsonSchema): object {
  return Object.fromEntries(types.split(', ').map((type) => [type, { schema }]));
}
