import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { runsApi, versionsApi } from '@procgraph/api';
import { createSeededRandom } from '@procgraph/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createGuidanceEdits, createScoredProject, getVerdicts } from '../../../testing/scored-project.ts';

const STAGES = ['baseline', 'rollout', 'propose', 'validate', 'confirm', 'safety', 'compare'];
/** Each proposal is the candidate's probability of success, in tenths. The starting graph's is 5. */
const PROPOSALS = ['7', '0'];

const createError = (status, message) => ({ status, body: { error: { message } } });
/** What the model's server answers during a fault, and what the paused run must then say. */
const FAULTS = {
  'HTTP 503': [createError(503, 'overloaded'), /503.*overloaded/s],
  'HTTP 429': [createError(429, 'slow down'), /429.*slow down/s],
  'a dropped connection': [
    { status: 200, body: {}, headers: { 'content-length': '999', connection: 'close' } },
    /model "/,
  ],
  'an error inside HTTP 200': [createError(200, 'upstream died'), /upstream died/],
};

/** A `url` agent that calls its model through the proxy, and crashes without a cause if that fails. */
async function startProxiedAgent() {
  const server = createServer(async (incoming, outgoing) => {
    const { task, seed, episodeUrl } = await json(incoming);
    const messages = [
      { role: 'system', content: 'Answer.' },
      { role: 'user', content: task.input },
    ];
    try {
      const reply = await fetch(`${episodeUrl}/v1/chat/completions`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ model: 'solver', messages, seed }),
      });
      const [call] = (await reply.json()).choices[0].message.tool_calls;
      outgoing.end(JSON.stringify({ score: Number(call.function.arguments.includes('right')) }));
    } catch {
      outgoing.writeHead(500).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, environment: undefined };
}

/**
 * Runs an evolution with a noisy scripted model, resuming it after each pause. In each stage, from a seeded call on,
 * the models answer with `reply`: for a few calls, or if `isLasting` until the run pauses.
 */
async function runWithFaults(agentKind, reply, isLasting) {
  const random = createSeededRandom(JSON.stringify([agentKind, reply, isLasting]));
  const pending = new Map(
    reply ? STAGES.map((stage) => [stage, stage === 'propose' ? 0 : Math.floor(random() * 2)]) : [],
  );
  let failureCount = 0;
  const injectFault = () => {
    const { stage } = project.workspace.db.get("SELECT progress ->> 'stage' AS stage FROM runs");
    const delay = pending.get(stage);
    if (delay > 0) pending.set(stage, delay - 1);
    else if (delay === 0 && failureCount === 0) {
      pending.delete(stage);
      failureCount = isLasting ? Infinity : 1 + Math.floor(random() * 3);
    }
    return failureCount > 0 && failureCount-- ? reply : undefined;
  };
  const proposeEdits = () => {
    const { round } = project.workspace.db.get('SELECT max(round) AS round FROM candidates');
    return injectFault() ?? JSON.stringify(createGuidanceEdits(`Level ${PROPOSALS[round - 1]}`));
  };
  const solveTask = ({ messages, seed }) => {
    const { content } = messages[1];
    const level = Number(/Level (\d)/.exec(content)?.[1] ?? 3);
    const passes = content.startsWith('safety') || createSeededRandom(`${seed} ${level}`)() < level / 10;
    return injectFault() ?? { calls: [['finish', { answer: passes ? 'right' : 'wrong' }]] };
  };
  const project = await createScoredProject([proposeEdits, proposeEdits], {
    start: 'Level 5',
    sizes: { train: 2, validation: 5, safety: 2, test: 2 },
    overrideReply: solveTask,
    agent: { retries: 0, deterministic: false, ...(agentKind === 'proxied' && (await startProxiedAgent())) },
  });

  const pauses = [];
  let run = await project.runEvolution({ concurrency: 1 });
  while (run.status === 'paused' && pauses.length < 2 * STAGES.length) {
    pauses.push(run.reason);
    failureCount = 0;
    await project.callApi(runsApi.resume, { project: 'p', run: 1, body: {} });
    run = await project.waitForOutcome();
  }
  const { status, reason, baseline, score, comparedTasks, head, results } = run;
  const rounds = run.rounds.map(({ verdict, reason, comparison }) => ({ verdict, reason, comparison }));
  const versions = (await project.callApi(versionsApi.list, { project: 'p' })).map(
    ({ score, validated }) => ({
      score,
      validated,
    }),
  );
  const report = { status, reason, baseline, score, comparedTasks, head, results, rounds, versions };
  return { report, pauses, unfaultedStages: [...pending.keys()] };
}

describe.each(['built-in', 'proxied'])(
  'a run of a %s agent with a fault in every stage',
  { timeout: 120_000 },
  (agentKind) => {
    let undisturbed = null;
    const getExpectedReport = async () => {
      undisturbed ??= (await runWithFaults(agentKind)).report;
      expect([undisturbed.status, ...getVerdicts(undisturbed)]).toEqual(['finished', 'accepted', 'rejected']);
      return undisturbed;
    };

    it.each(Object.keys(FAULTS))(
      'pauses on lasting %s, names it, and ends like an undisturbed run',
      async (fault) => {
        const [reply, cause] = FAULTS[fault];
        const { report, pauses, unfaultedStages } = await runWithFaults(agentKind, reply, true);
        expect(report).toEqual(await getExpectedReport());
        expect(unfaultedStages).toEqual([]);
        expect(pauses).toEqual(STAGES.map(() => expect.stringMatching(cause)));
      },
    );

    it.each(Object.keys(FAULTS))('ends like an undisturbed run after brief %s', async (fault) => {
      const { report, unfaultedStages } = await runWithFaults(agentKind, FAULTS[fault][0], false);
      expect(report).toEqual(await getExpectedReport());
      expect(unfaultedStages).toEqual([]);
    });
  },
);
