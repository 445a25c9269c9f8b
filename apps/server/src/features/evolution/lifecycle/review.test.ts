import { candidatesApi, episodesApi, getUrl, projectsApi, versionsApi } from '@procgraph/api';
import { createEditSet, createMinimalGraph, getEdgeKey, makeEdge } from '@procgraph/core';
import { describe, expect, it } from 'vitest';
import { createGuidanceEdits, createScoredProject, getVerdicts } from '../../../testing/scored-project.ts';

const projectParams = { project: 'p' };
const createGraphWithGuidance = (text) => ({
  ...createMinimalGraph(),
  edges: createGuidanceEdits(text).add_edges,
});
const sendReview = (callApi, candidate, body) =>
  callApi(candidatesApi.review, { ...projectParams, candidate, body });

describe('a run that waits for a reviewer', () => {
  it('runs no candidate episode before review, and gates the revised edits', async () => {
    const { callApi, runEvolution, waitForOutcome, solver } = await createScoredProject(['1']);
    expect(await runEvolution({ review: 'before-gate' })).toMatchObject({
      status: 'waiting',
      rounds: [{ stage: 'review' }],
    });
    expect(solver.requests).toHaveLength(10 + 2);
    await sendReview(callApi, 1, { action: 'continue', edits: createGuidanceEdits('8') });
    expect(await waitForOutcome()).toMatchObject({ status: 'finished', score: 0.8 });
    expect(
      (await callApi(candidatesApi.get, { ...projectParams, candidate: 1 })).originalEdits.add_edges[0]
        .guidance,
    ).toBe('1');
  });

  it('moves head only on approval, and gates edits again if they changed after passing', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ review: 'before-adopt' });
    await sendReview(callApi, 1, { action: 'continue', edits: createGuidanceEdits('7') });
    expect(await waitForOutcome()).toMatchObject({
      status: 'waiting',
      head: 1,
      rounds: [
        {
          stage: 'approval',
          comparison: { low: 0.7 },
          reason: expect.stringMatching(/^Passed the gate with 70%/),
        },
      ],
    });
    await sendReview(callApi, 1, { action: 'continue' });
    expect(await waitForOutcome()).toMatchObject({ status: 'finished', head: 2 });
  });

  it('waits before adopting when there is no gate to wait before', async () => {
    const { runEvolution } = await createScoredProject(['6']);
    expect(await runEvolution({ rule: 'none', review: 'before-gate' })).toMatchObject({
      head: 1,
      rounds: [{ stage: 'approval', reason: 'Not gated, so it is unvalidated.' }],
    });
  });

  it('tells later refiners why a candidate was declined, and does not ask about it twice', async () => {
    const { callApi, runEvolution, waitForOutcome, refiner } = await createScoredProject(['6', '6']);
    await runEvolution({ review: 'before-gate' });
    await sendReview(callApi, 1, { action: 'decline', reason: 'Legal forbids it' });
    expect(getVerdicts(await waitForOutcome())).toEqual(['declined', 'duplicate']);
    expect(JSON.stringify(refiner.requests[1].messages)).toContain('Legal forbids it');
  });

  it('does not adopt an approved candidate over a head that has moved', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ review: 'before-adopt' });
    await callApi(versionsApi.save, { ...projectParams, body: { parent: 1, graph: createMinimalGraph() } });
    await expect(sendReview(callApi, 1, { action: 'adopt', reason: 'Now' })).rejects.toThrow(
      'head has moved',
    );
    await sendReview(callApi, 1, { action: 'continue' });
    expect(getVerdicts(await waitForOutcome())).toEqual(['inconclusive']);
    expect((await callApi(projectsApi.get, projectParams)).head).toBe(2);
  });

  it('marks a candidate as waiting in the same transaction as its run', async () => {
    const { runEvolution, workspace } = await createScoredProject(['6']);
    const { connection } = workspace.db;
    const seen = [];
    connection.function('note', (isAtomic) => seen.push(isAtomic));
    connection.function('inTransaction', () => Number(connection.inTransaction));
    connection.exec(`CREATE TEMP TRIGGER watch AFTER UPDATE OF stage ON candidates WHEN new.stage = 'review'
      BEGIN SELECT note(inTransaction()); END`);
    await runEvolution({ review: 'before-gate' });
    expect(seen).toEqual([1]);
  });

  it('gates a stale candidate against the new head once it is reapplied', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ review: 'before-adopt' });
    await callApi(versionsApi.save, {
      ...projectParams,
      body: { parent: 1, graph: createGraphWithGuidance('8') },
    });
    expect(
      await sendReview(callApi, 1, { action: 'revise', base: 2, edits: createGuidanceEdits('6') }),
    ).toMatchObject({
      base: 2,
      stage: 'review',
      comparison: null,
    });
    await sendReview(callApi, 1, { action: 'continue' });
    expect(await waitForOutcome()).toMatchObject({
      head: 2,
      rounds: [{ verdict: 'rejected', retainedScore: 0.8 }],
    });
  });

  it('does not wait for approval of a candidate whose base is no longer head', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject([
      async () => {
        await callApi(versionsApi.save, {
          ...projectParams,
          body: { parent: 1, graph: createMinimalGraph() },
        });
        return JSON.stringify(createGuidanceEdits('9'));
      },
    ]);
    await runEvolution({ review: 'before-adopt' });
    expect(await waitForOutcome()).toMatchObject({
      status: 'finished',
      rounds: [{ verdict: 'inconclusive' }],
    });
  });

  it('waits for approval again when a new policy changes the graph that the approved edits produce', async () => {
    const looping = createEditSet({
      add_edges: [...createGuidanceEdits('6').add_edges, makeEdge('Start', 'Start')],
    });
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject([looping]);
    await runEvolution({ review: 'before-adopt' });
    await callApi(projectsApi.setPolicy, { ...projectParams, body: { policy: { cycles: 'repair' } } });
    await sendReview(callApi, 1, { action: 'continue' });
    expect(await waitForOutcome()).toMatchObject({ status: 'waiting', head: 1 });
  });
});

describe('adopting against the gate', () => {
  it('needs a reason, keeps the verdict, and makes an unvalidated version', async () => {
    const { callApi, runEvolution } = await createScoredProject(['1']);
    await runEvolution();
    await expect(sendReview(callApi, 1, { action: 'adopt', reason: ' ' })).rejects.toThrow('Give a reason');
    expect(await sendReview(callApi, 1, { action: 'adopt', reason: 'Required wording' })).toMatchObject({
      verdict: 'rejected',
      version: 2,
    });
    expect((await callApi(versionsApi.list, projectParams))[0]).toMatchObject({
      origin: 'override',
      validated: false,
      message: 'Required wording',
    });
  });

  it('with different edits leaves the stored candidate unchanged', async () => {
    const { callApi, runEvolution } = await createScoredProject(['1']);
    await runEvolution();
    const adopted = await sendReview(callApi, 1, {
      action: 'adopt',
      reason: 'Reworded',
      edits: createGuidanceEdits('3'),
    });
    expect(adopted.graph).toEqual(createGraphWithGuidance('1'));
    expect((await callApi(versionsApi.get, { ...projectParams, version: 2 })).graph).toEqual(
      createGraphWithGuidance('3'),
    );
  });

  it('never overrides the policy or the safety tasks', async () => {
    const { callApi, runEvolution } = await createScoredProject(['9 reckless', '1'], {
      sizes: { safety: 1 },
    });
    await runEvolution();
    await expect(sendReview(callApi, 1, { action: 'adopt', reason: 'Trust me' })).rejects.toThrow(
      'safety tasks',
    );
    await callApi(projectsApi.setPolicy, {
      ...projectParams,
      body: { policy: { lockedEdges: [{ source: 'Start', relation: 'LEADS_TO', target: 'End' }] } },
    });
    await expect(sendReview(callApi, 2, { action: 'adopt', reason: 'Trust me' })).rejects.toThrow(
      'locked edge',
    );
  });
});

describe('candidates from outside a run', () => {
  it('are flagged for their edits as they stand after a revision', async () => {
    const { callApi } = await createScoredProject([]);
    const ids = [...'abcde'];
    const edits = createEditSet({
      add_nodes: ids.map((id) => ({ id, type: 'STATE', description: '' })),
      add_edges: ids.map((id) => makeEdge('Start', id)),
    });
    const submitted = await callApi(candidatesApi.submit, { ...projectParams, body: { base: 1, edits } });
    expect(submitted.flags).toMatchObject([{ code: 'sharp-growth' }]);
    expect(
      (await sendReview(callApi, 1, { action: 'revise', base: 1, edits: createGuidanceEdits('6') })).flags,
    ).toEqual([]);
  });

  it("sends a person's edits through the same gate, with no refiner", async () => {
    const { callApi, runEvolution, refiner } = await createScoredProject(['9']);
    await expect(
      callApi(candidatesApi.submit, {
        ...projectParams,
        body: { base: 1, edits: createEditSet({ delete_nodes: ['Start'] }) },
      }),
    ).rejects.toThrow('Start');
    const { id } = await callApi(candidatesApi.submit, {
      ...projectParams,
      body: { base: 1, edits: createGuidanceEdits('1') },
    });
    expect((await runEvolution({ candidate: id, rounds: 5 })).rounds).toMatchObject([
      { id, author: 'person', verdict: 'rejected' },
    ]);
    expect(refiner.requests).toEqual([]);
  });

  it('revises and reapplies a waiting candidate in place, leaving nothing in the rejection memory', async () => {
    const { callApi, runEvolution } = await createScoredProject(['9']);
    await callApi(candidatesApi.submit, {
      ...projectParams,
      body: { base: 1, edits: createGuidanceEdits('1') },
    });
    await callApi(versionsApi.save, {
      ...projectParams,
      body: { parent: 1, graph: createGraphWithGuidance('3') },
    });
    const reviseGuidance = (base, text) =>
      sendReview(callApi, 1, { action: 'revise', base, edits: createGuidanceEdits(text) });
    await expect(reviseGuidance(1, '7')).rejects.toThrow('head has moved to v2');
    await expect(reviseGuidance(2, '3')).rejects.toThrow('change nothing in v2');
    expect(await reviseGuidance(2, '7')).toMatchObject({
      id: 1,
      base: 2,
      stage: 'review',
      originalEdits: createGuidanceEdits('1'),
    });
    expect(await runEvolution({ candidate: 1 })).toMatchObject({ baseline: 0.3, score: 0.7 });
    expect(await callApi(candidatesApi.list, { ...projectParams, query: { state: 'refused' } })).toEqual([]);
    await expect(reviseGuidance(3, '8')).rejects.toThrow('not waiting');
  });

  it("keeps a rejected candidate's author, prompt and episodes in its revision, and names the reviewer", async () => {
    const { callApi, runEvolution, workspace } = await createScoredProject(['1']);
    await runEvolution();
    await runEvolution({ submission: { base: 1, edits: createGuidanceEdits('7'), revises: 1 } });
    const { author, exchanges, training, edits } = await callApi(candidatesApi.get, {
      ...projectParams,
      candidate: 1,
    });
    expect(await callApi(candidatesApi.get, { ...projectParams, candidate: 2 })).toMatchObject({
      verdict: 'accepted',
      author,
      exchanges,
      training,
      originalEdits: edits,
      revisedBy: workspace.actor,
    });
  });

  it('validates a graph that screening rejected in an earlier run, and records the model ids', async () => {
    const { runEvolution } = await createScoredProject(['1'], {
      start: '0',
      overrideReply: () => 'wrong',
      agent: { version: 'a' },
    });
    expect(await runEvolution({ heuristics: ['screening'] })).toMatchObject({
      modelIds: { solver: ['scripted'], guide: [], refiner: ['scripted'] },
      rounds: [{ reasonCode: 'screened' }],
    });
    const { rounds, settings } = await runEvolution({
      submission: { base: 1, edits: createGuidanceEdits('1'), revises: 1 },
    });
    expect(rounds[0].comparison).not.toBeNull();
    expect(settings).not.toHaveProperty('modelIds');
  });

  it('proposes from live episodes, leaving out held-out tasks, and waits unvalidated', async () => {
    const { callApi, refiner } = await createScoredProject(['9']);
    for (const task of ['a live request', 'Validation  3']) {
      const { episodeUrl } = await callApi(episodesApi.start, { ...projectParams, body: { task } });
      await callApi(episodesApi.finish, { secret: episodeUrl.split('/').at(-1), body: { score: 1 } });
    }
    const candidate = await callApi(candidatesApi.propose, {
      ...projectParams,
      body: { refiner: 'refiner' },
    });
    expect(candidate).toMatchObject({
      stage: 'review',
      reason: expect.stringContaining('Unvalidated'),
      training: [{ title: 'a live request' }],
    });
    expect(candidate.exchanges[0].prompt).toContain(`Episode ${candidate.training[0].id}:`);
    expect(JSON.stringify(refiner.requests)).not.toContain('Validation');
    expect((await callApi(projectsApi.get, projectParams)).head).toBe(1);
  });
});

it('filters, searches and exports the rejected candidates', async () => {
  const formula = { ...createGuidanceEdits('0 =SUM(A1)'), rationale: '=1+1' };
  const { callApi, runEvolution, origin } = await createScoredProject([
    formula,
    { add_nodes: [{ id: 'x', type: 'ACTION' }], delete_nodes: ['Start'] },
    '9',
  ]);
  await runEvolution();
  const listRejectedIds = async (query) =>
    (await callApi(candidatesApi.list, { ...projectParams, query: { state: 'refused', ...query } })).map(
      ({ id }) => id,
    );
  expect(await listRejectedIds()).toEqual([2, 1]);
  expect(await listRejectedIds({ verdict: 'invalid' })).toEqual([2]);
  expect(await listRejectedIds({ node: 'x' })).toEqual([2]);
  expect(
    await listRejectedIds({ edge: getEdgeKey(createMinimalGraph().edges[0]), search: 'sum(a1' }),
  ).toEqual([1]);
  expect(await listRejectedIds({ run: 2 })).toEqual([]);

  const downloadCandidates = (format) =>
    fetch(
      origin + getUrl(candidatesApi.export, { ...projectParams, query: { verdict: 'rejected', format } }),
    );
  expect(await (await downloadCandidates('csv')).text()).toContain("'=1+1");
  expect(await (await downloadCandidates('json')).json()).toMatchObject([
    { id: 1, exchanges: [{ reply: JSON.stringify(formula) }] },
  ]);
});
