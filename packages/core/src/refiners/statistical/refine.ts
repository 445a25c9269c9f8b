import type { Refiner, RefinerInput } from '../../evolution/refiner.ts';
import { RESPOND } from '../../graph/actions.ts';
import { applyEdits } from '../../graph/apply.ts';
import { createEditSet, type EditSet } from '../../graph/edits.ts';
import type { GraphNode } from '../../graph/graph.ts';
import { mean } from '../../stats/summary.ts';
import { formatCount, formatPercent } from '../../text.ts';
import { buildEdits } from './build-edits.ts';
import { extractChoices, getEndNode, selectScoredEpisodes } from './choices.ts';
import { computeRoutes, connectEdits, type Routes } from './connect.ts';
import { computeStandardDeviation } from './contrast.ts';
import { computeFindings, type Finding } from './findings.ts';
import { getRejectionStatus } from './memory.ts';
import { describeFinding } from './wording.ts';

const MAX_FINDINGS = 3;

/** A deterministic refiner that needs no model and knows no environment. */
export const refineStatistically: Refiner = async (input) => ({
  edits: proposeEdits(input),
  problems: [],
  exchanges: [],
});

function proposeEdits(input: RefinerInput): EditSet {
  const episodes = selectScoredEpisodes(input.episodes);
  const average = mean(episodes.map(({ score }) => score));
  if (average === null) return createEditSet({ rationale: 'There are no scored episodes to learn from.' });
  const batch = formatCount(episodes.length, 'episode');
  const standardDeviation = computeStandardDeviation(episodes);
  if (standardDeviation < 1e-9)
    return createEditSet({
      rationale: `Every score is ${formatPercent(average)} in ${batch}, so none can be contrasted.`,
    });

  const choices = extractChoices(input.graph, episodes);
  const findings = computeFindings(input.graph, choices, standardDeviation);
  if (findings.length === 0)
    return createEditSet({ rationale: `No step clearly separates high scores from low in ${batch}.` });

  // An attempt is measured against its own task's mean, so that the routes of hard tasks are kept.
  const taskMeans = new Map(
    [...Map.groupBy(episodes, ({ repeatedTask }) => repeatedTask)].map(([task, attempts]) => [
      task,
      mean(attempts.map(({ score }) => score)) ?? average,
    ]),
  );
  const better = choices.filter(
    ({ episode }) => episode.score >= (taskMeans.get(episode.repeatedTask) ?? average) - 1e-9,
  );
  const routes = computeRoutes(better, getEndNode(input.graph));
  return (
    selectEdits(input, findings, routes) ??
    createEditSet({
      rationale: `What ${batch} suggest is already in the graph, was rejected before, or breaks the policy.`,
    })
  );
}

/** The best findings that the policy and the memory allow, one for each node. */
function selectEdits(input: RefinerInput, findings: readonly Finding[], routes: Routes): EditSet | null {
  const chosen: { finding: Finding; findingEdits: EditSet }[] = [];
  const combineEdits = (parts: readonly EditSet[]): EditSet =>
    connectEdits(
      input,
      createEditSet({
        add_edges: parts.flatMap((part) => part.add_edges),
        delete_edges: parts.flatMap((part) => part.delete_edges),
      }),
      routes,
    );
  const isAllowed = (findingEdits: EditSet): boolean => {
    const edits = combineEdits([...chosen.map((each) => each.findingEdits), findingEdits]);
    const { ok, cut } = applyEdits(input.graph, edits, input.policy);
    return ok && cut.length === 0 && edits.add_nodes.every((node) => isKnownAction(node, input));
  };

  for (const finding of findings) {
    if (chosen.length === MAX_FINDINGS) break;
    if (chosen.some((each) => each.finding.source === finding.source)) continue;
    const findingEdits = buildEdits(input.graph, finding).find(isAllowed);
    if (!findingEdits) continue;
    const status = getRejectionStatus(findingEdits, combineEdits([findingEdits]), input.memory);
    if (status === 'untried') chosen.push({ finding, findingEdits });
    if (status === 'bundled' && chosen.length === 0) {
      const rationale = `${describeFinding(finding)}\nThis was rejected among other edits, and is now tried alone.`;
      return { ...combineEdits([findingEdits]), rationale };
    }
  }
  if (chosen.length === 0) return null;
  const rationale = chosen.map(({ finding }) => describeFinding(finding)).join('\n');
  return { ...combineEdits(chosen.map(({ findingEdits }) => findingEdits)), rationale };
}

/** An agent may call a tool that does not exist, and still score well. */
function isKnownAction({ id, type }: GraphNode, { tools }: RefinerInput): boolean {
  return type !== 'ACTION' || id === RESPOND || tools.length === 0 || tools.some(({ name }) => name === id);
}
