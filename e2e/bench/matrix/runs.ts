import assert from 'node:assert/strict';
import { type RequestOf, type Run, runsApi } from '../../../packages/api/src/index.ts';
import { SEED } from '../inputs/seed.ts';
import { pollUntil } from '../support/timing.ts';
import type { ServerContext } from './context.ts';

type Settings = RequestOf<typeof runsApi.launch>['body'];

export const AGENT = 'simulated-travel';

/** Each round proposes something new that is no better, and is rejected. */
export const REJECTED_ROUNDS = {
  kind: 'evolution',
  agent: AGENT,
  refiner: 'instant',
  rule: 'confident',
  batch: 5,
  report: false,
  seed: SEED,
} satisfies Settings;

export async function runToCompletion(context: Pick<ServerContext, 'callApi'>, body: Settings): Promise<Run> {
  const { id } = await context.callApi(runsApi.launch, { body });
  const run = await pollUntil(
    () => context.callApi(runsApi.get, { run: id }),
    ({ status }) => status !== 'running',
  );
  assert.equal(run.status, 'finished', run.reason ?? '');
  return run;
}
