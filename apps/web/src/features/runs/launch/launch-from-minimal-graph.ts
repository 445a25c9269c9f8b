import { callEndpoint, type Project, type Run, versionsApi } from '@procgraph/api';
import { createMinimalGraph, diffGraphs } from '@procgraph/core';

/** A run starts from `head`, so the minimal graph is saved as a version first. A failed launch puts `head` back. */
export async function launchFromMinimalGraph(
  { id: project, head }: Project,
  launch: () => Promise<Run>,
): Promise<Run> {
  const graph = createMinimalGraph();
  const current = await callEndpoint(versionsApi.get, { project, version: head });
  if (diffGraphs(current.graph, graph).length === 0) return launch();
  await callEndpoint(versionsApi.save, {
    project,
    body: { graph, parent: head, message: 'Start again from the minimal graph' },
  });
  try {
    return await launch();
  } catch (error) {
    await callEndpoint(versionsApi.rollBack, { project, body: { version: head } });
    throw error;
  }
}
