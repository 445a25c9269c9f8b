import { readFileSync } from 'node:fs';
import { serverApi } from '@procgraph/api';
import { expect, it } from 'vitest';
import { startServer } from '../../testing/server.ts';
import { ROUTES } from '../routes/index.ts';
import { renderApiPage } from './api-page.ts';
import { groupEndpoints } from './calls.ts';

it('has a current page in the docs; "node scripts/api-reference.ts" writes it', () => {
  expect(readFileSync(new URL('../../../../../docs/api.md', import.meta.url), 'utf8')).toBe(renderApiPage());
});

it('describes exactly the routes that are served, and who may call them', () => {
  const formatRoutes = (calls) =>
    calls
      .map(
        ({ method, path, access }) =>
          `${method.replace('ALL', 'POST')} ${path.replace('{.+}', '')} ${access}`,
      )
      .sort();
  expect(formatRoutes([...groupEndpoints().values()].flat())).toEqual(formatRoutes(ROUTES));
});

it('is served as an OpenAPI document whose references all resolve', async () => {
  const text = await (await fetch((await startServer()).origin + serverApi.openApi.path)).text();
  const { paths, components } = JSON.parse(text);
  const references = new Set([...text.matchAll(/"\$ref":"(.*?)"/g)].map(([, reference]) => reference));
  expect(references).toEqual(
    new Set(Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`)),
  );
  const { requestBody, security } = paths['/episodes/{secret}/steps'].post;
  expect(security).toEqual([]);
  expect(requestBody.content['application/json'].schema.$ref).toMatch(/StepReportInput$/);
  expect(components.schemas.StepReportInput.required).toEqual(['action']);
});
