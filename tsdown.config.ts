import { defineConfig } from 'tsdown';

// Its `main` is a UMD module, whose `require` calls a bundler cannot follow.
const alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };

export default defineConfig([
  {
    entry: {
      main: 'apps/server/src/main.ts',
      'worker-main': 'apps/server/src/http/worker/worker-main.ts',
      'checkpoint-main': 'apps/server/src/platform/db/checkpoint-main.ts',
    },
    outDir: 'dist/server',
    // Node loads the chunks of a command a tenth faster as CommonJS.
    format: 'cjs',
    target: 'node26',
    fixedExtension: false,
    dts: false,
    copy: ['apps/server/src/platform/db/migrations', 'apps/server/src/features/examples/travel-recorded.db'],
    alias,
    // Everything but the root package's own dependencies is bundled.
    deps: { onlyBundle: false },
  },
  {
    entry: { index: 'packages/client/src/index.ts' },
    outDir: 'dist/client',
    target: 'node26',
    fixedExtension: false,
    tsconfig: 'packages/client/tsconfig.json',
    dts: true,
    alias,
    deps: { onlyBundle: false },
  },
]);
