import { OverlayCounter } from '../analysis/overlay.ts';
import { TransitionCounter } from '../analysis/transitions.ts';

export function countTransitions(episodes) {
  const counter = new TransitionCounter();
  for (const episode of episodes) counter.add(episode);
  return counter;
}

export function buildTestOverlay(graph, episodes) {
  const counter = new OverlayCounter(graph);
  for (const episode of episodes) counter.add(episode);
  return counter.getOverlay();
}
