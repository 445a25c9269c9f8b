// The server's test helpers have no type annotations, so they are imported where the compiler does not follow.
const SERVER = '../../../apps/server/src/features';

export const { REPLY_BUILDERS } = await import(`${SERVER}/proxy/testing/wire.ts`);
export const { createAgentTrace, exportSpans } = await import(`${SERVER}/episodes/testing/spans.ts`);
export const { computeTestScore, evolveExample } = await import(
  `${SERVER}/../../../../packages/environments/src/testing/evolve-example.ts`
);
