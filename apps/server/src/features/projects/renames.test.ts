import { candidatesApi, projectsApi, versionsApi } from '@procgraph/api';
import { convertChangesToEdits, diffGraphs, makeEdge, renameNodes, toEdgeRef } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, it } from 'vitest';
import { startServer } from '../../testing/server.ts';

const projectParams = { project: 'p' };
const graph = buildChainGraph('Start approve pay End');
const checkpoints = [{ before: 'pay', require: 'approve' }];
const policy = { checkpoints, lockedNodes: ['pay'], lockedEdges: [toEdgeRef(graph.edges[1])] };
const renamed = renameNodes(graph, new Map([['pay', 'pay_vendor']]));
const renamedPolicy = {
  checkpoints: [{ before: 'pay_vendor', require: 'approve' }],
  lockedNodes: ['pay_vendor'],
  lockedEdges: [{ source: 'approve', target: 'pay_vendor' }],
};
const addBypass = ({ nodes, edges }) => ({ nodes, edges: [...edges, makeEdge('Start', 'pay_vendor')] });
const BYPASS_ERROR = 'Start → pay_vendor reaches "pay_vendor" without passing "approve"';

async function startProject(rules = policy) {
  const { callApi } = await startServer();
  await callApi(projectsApi.create, { body: { id: 'p', graph, policy: rules } });
  return {
    callApi,
    saveVersion: (parent, next) =>
      callApi(versionsApi.save, { ...projectParams, body: { parent, graph: next } }),
    getPolicy: async () => (await callApi(projectsApi.get, projectParams)).policy,
  };
}

it('moves checkpoints and locks with a saved rename, logs that, and moves them back on a rollback', async () => {
  const { callApi, saveVersion, getPolicy } = await startProject();
  await expect(saveVersion(1, addBypass(renamed))).rejects.toThrow(BYPASS_ERROR);
  expect(await getPolicy()).toMatchObject(policy);

  await saveVersion(1, renamed);
  expect(await getPolicy()).toMatchObject(renamedPolicy);
  expect((await callApi(versionsApi.audit, projectParams))[0]).toMatchObject({ action: 'policy.changed' });
  await expect(saveVersion(2, addBypass(renamed))).rejects.toThrow(BYPASS_ERROR);

  await callApi(versionsApi.rollBack, { ...projectParams, body: { version: 1 } });
  expect(await getPolicy()).toMatchObject(policy);
});

it('moves them when a candidate with a rename is adopted, and not before', async () => {
  const { callApi, getPolicy } = await startProject();
  const edits = convertChangesToEdits(diffGraphs(graph, renamed));
  const { id } = await callApi(candidatesApi.submit, { ...projectParams, body: { base: 1, edits } });
  expect(await getPolicy()).toMatchObject(policy);
  await callApi(candidatesApi.review, {
    ...projectParams,
    candidate: id,
    body: { action: 'adopt', reason: 'A clearer name' },
  });
  expect(await getPolicy()).toMatchObject(renamedPolicy);
});

it('also guards a node that was renamed by editing the file', async () => {
  const { saveVersion } = await startProject({ checkpoints });
  const edited = JSON.parse(JSON.stringify(graph).replaceAll('"pay"', '"pay_vendor"'));
  await expect(saveVersion(1, addBypass(edited))).rejects.toThrow(BYPASS_ERROR);
  await saveVersion(1, edited);
  await expect(saveVersion(2, addBypass(edited))).rejects.toThrow(BYPASS_ERROR);
});
