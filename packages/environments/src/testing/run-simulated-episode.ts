import { generateGuidance, toText } from '@procgraph/core';
import { simulateDecision } from '../simulated/simulate-decision.ts';

/** One episode of the simulated agent, guided in `mode` by `graph`, or unguided if that is null. */
export async function runSimulatedEpisode(environment, task, seed, graph = null, mode = 'local-raw') {
  const { instructions, tools, maxSteps } = environment;
  const session = environment.open(task, seed);
  const steps = [];
  let conversation = { opening: session.opening, steps: [] };
  while (steps.length < maxSteps) {
    const guidance = graph
      ? await generateGuidance({ graph, mode, task: session.opening, steps })
      : undefined;
    const view = { instructions, tools, ...conversation, guidance: guidance?.text ?? '', seed };
    const { action, input } = simulateDecision(view);
    const { observation, error = null, done, restart } = session.act(action, input);
    const step = { action, input: toText(input), observation, error, guidance };
    steps.push(step);
    if (done) break;
    if (restart) conversation = { opening: observation, steps: [] };
    else conversation.steps.push(step);
  }
  return { taskId: task.id, task: session.opening, steps, ...session.getResult() };
}
