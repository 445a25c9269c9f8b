import { writeFileSync } from 'node:fs';
import { renderApiPage } from '../apps/server/src/http/reference/api-page.ts';

writeFileSync(new URL('../docs/api.md', import.meta.url), renderApiPage());
