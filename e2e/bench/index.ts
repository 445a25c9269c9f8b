import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { SEED } from './inputs/seed.ts';
import { DRIVERS } from './matrix/drivers.ts';
import type { Interface, Operation } from './matrix/operation.ts';
import { type Case, runMatrix } from './matrix/run.ts';

const listModules = (directory: string): string[] =>
  readdirSync(join(import.meta.dirname, directory)).map((file) => basename(file, '.ts'));

/** Each file in features/ exports its operations under the file's name. Each file in targets/ is a script. */
const [FEATURES, TARGETS] = [listModules('features'), listModules('targets')];
const DEFAULT_NAMES = ['matrix', 'startup', 'proxy', 'otlp', 'editor', 'highlight', 'replay', 'rounds'];
const USAGE = `Usage: [BENCH_SEED=N] npm run bench -- [NAME...] [--via INTERFACE] [--grep REGEXP] [--scale N]
  Features  matrix (all of them), ${FEATURES.join(', ')}
  Targets   ${TARGETS.join(', ')}
--via (${Object.keys(DRIVERS).join(', ')}) and --grep (the operation's name) select cases and skip the targets.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { via: { type: 'string' }, grep: { type: 'string' }, scale: { type: 'string', default: '10' } },
});
const names = positionals.length > 0 ? positionals : DEFAULT_NAMES;
const targets = values.via || values.grep ? [] : TARGETS.filter((name) => names.includes(name));
const cases: Case[] = [];
for (const feature of FEATURES.filter((name) => names.includes(name) || names.includes('matrix'))) {
  const operations: Operation[] = (await import(`./features/${feature}.ts`))[feature];
  for (const operation of operations.filter(({ name }) => new RegExp(values.grep ?? '', 'i').test(name))) {
    for (const via of Object.keys(DRIVERS) as Interface[])
      if (operation[via] && via === (values.via ?? via)) cases.push({ feature, operation, via });
  }
}
const hasUnknownName = names.some((name) => !['matrix', ...FEATURES, ...TARGETS].includes(name));
if (hasUnknownName || cases.length + targets.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

// The exit handler removes the generated data.
process.once('SIGINT', () => process.exit(130));

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.version}, BENCH_SEED=${SEED}`);

if (cases.length > 0 && !(await runMatrix(cases, Number(values.scale)))) process.exitCode = 1;
for (const name of targets) {
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, 'targets', `${name}.ts`)], {
    stdio: 'inherit',
    env: { ...process.env, BENCH_SEED: String(SEED) },
  });
  if (status !== 0) process.exitCode = 1;
}
process.exit();
