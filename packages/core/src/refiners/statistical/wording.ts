import { RESPOND } from '../../graph/actions.ts';
import type { Graph } from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { capitalize, formatCount, formatPercent } from '../../text.ts';
import { getEndNode } from './choices.ts';
import type { Contrast, Group } from './contrast.ts';
import type { Finding } from './findings.ts';
import { formatCondition, type SplitFeature } from './split-feature.ts';

/** The verb phrase for going to `target`, as it follows "do not". */
export function describeAction(graph: Graph, target: string): string {
  if (target === getEndNode(graph)) return 'reply and stop';
  if (target === RESPOND) return 'reply to the user';
  const type = getGraphIndex(graph).nodes.get(target)?.type ?? 'ACTION';
  return `${type === 'ACTION' ? 'call' : 'go on to'} ${target}`;
}

/** A sentence for an edge. It states the feature unless that is the edge's own condition. */
export function formatSentence(
  text: string,
  feature: SplitFeature | null = null,
  condition: string | null = null,
): string {
  const whole =
    feature && formatCondition(feature) !== condition ? `if ${formatClause(feature)}, ${text}` : text;
  return `${capitalize(whole)}.`;
}

export function formatWarning(graph: Graph, target: string): string {
  return `do not ${describeAction(graph, target)} at this point`;
}

/** A finding's line in the rationale: what was seen, and what follows from it. */
export function describeFinding(finding: Finding): string {
  const { better, worse, examples } = finding;
  const citation = examples ? ` Compare episodes ${examples.join(' and ')}.` : '';
  const recommendations = [better && `for ${better}`, worse && `against ${worse}`].filter(Boolean);
  return `${describeEvidence(finding)} ${describeComparison(finding.evidence)} So the advice there is ${recommendations.join(' and ')}.${citation}`;
}

function describeEvidence({ source, feature, evidence }: Finding): string {
  const { by, target, more, less, clean } = evidence;
  const when = feature ? ` when ${formatClause(feature)}` : '';
  if (by === 'feature') {
    return `Going from ${source} to ${target} scored ${formatGroupScore(less)} elsewhere, but ${formatGroupScore(more)}${when}.`;
  }
  const [took, rest] = clean ? ['going on', 'not doing so'] : ['going on more often', 'doing so less often'];
  return `At ${source}${when}, ${took} to ${target} scored ${formatGroupScore(more)}, and ${rest} ${formatGroupScore(less)}.`;
}

function describeComparison({ more, less, withinTaskCount }: Contrast): string {
  if (withinTaskCount === 0) return 'This compares different tasks.';
  return withinTaskCount === more.episodes + less.episodes
    ? 'This compares attempts at the same task.'
    : `This compares attempts at the same task for ${withinTaskCount} of them, and different tasks for the rest.`;
}

function formatGroupScore({ episodes, meanScore }: Group): string {
  return `${formatPercent(meanScore)} (${formatCount(episodes, 'episode')})`;
}

function formatClause(feature: SplitFeature): string {
  return formatCondition(feature).replace(/^The/, 'the');
}
