import * as api from '@procgraph/api';

/** A JSON endpoint or a raw endpoint. */
export type Call = Omit<api.Endpoint, 'response'> & Partial<api.Endpoint & api.RawEndpoint>;

/** Every endpoint, grouped as `@procgraph/api` groups them. */
export function groupEndpoints(): Map<string, Call[]> {
  const groups = Object.entries(api).flatMap(([name, group]): [string, Call[]][] =>
    name.endsWith('Api') ? [[name.slice(0, -'Api'.length), Object.values(group)]] : [],
  );
  return new Map(groups.sort(([a], [b]) => a.localeCompare(b)));
}
