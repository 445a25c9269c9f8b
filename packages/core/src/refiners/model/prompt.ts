import type { AcceptedProposal, RefinerInput, RejectedProposal } from '../../evolution/refiner.ts';
import type { EditSet } from '../../graph/edits.ts';
import { formatEdgeName, type Graph } from '../../graph/graph.ts';
import type { Policy } from '../../graph/policy.ts';
import { elideText, estimateTokens, formatPercent, truncateText } from '../../text.ts';
import type { Prompt } from '../../text-generator.ts';
import type { Tool } from '../../trajectory/task.ts';
import { isEmptyProcedure } from './complete-edits.ts';
import { buildEditJsonSchema } from './edit-format.ts';
import { formatEpisodes } from './format-episodes.ts';
import { BUILD_REQUEST, IMPROVE_REQUEST, REFINER_INSTRUCTIONS } from './instructions.ts';
import { listActionIds, listTools } from './known-actions.ts';
import type { PromptLimit } from './prompt-limit.ts';

const MAX_TOOL_DESCRIPTION_LENGTH = 300;
/** Shares of the tokens that remain after the graph, the tools and the instructions. */
const SHARES = { systemPrompt: 0.25, accepted: 0.08, rejected: 0.2 };

export function buildRefinerPrompt(input: RefinerInput, limit: PromptLimit): Prompt {
  const { graph, episodes } = input;
  const tools = listTools(input);
  const isNew = isEmptyProcedure(graph);
  const request = isNew ? BUILD_REQUEST : IMPROVE_REQUEST;
  const fixedSections = [
    formatSection('Tools', tools.map(formatTool)),
    formatSection('Rules', describePolicy(input.policy)),
    isNew ? '' : formatSection('Current graph', formatGraph(graph)),
  ];
  const fixedTokens = estimateTokens([REFINER_INSTRUCTIONS, ...fixedSections, request].join('\n\n')) + 40;
  const availableTokens = limit.getRemainingTokens(fixedTokens, 'The graph and tools');

  const job = describeJob(input, availableTokens * SHARES.systemPrompt);
  const history = [
    formatSection(
      'Accepted edits',
      selectRecent(input.accepted ?? [], formatAccepted, availableTokens * SHARES.accepted),
    ),
    formatSection(
      'Rejected edits, not to be repeated',
      selectRecent(input.memory, formatRejected, availableTokens * SHARES.rejected),
    ),
  ];
  const episodeTokens = availableTokens - estimateTokens([job, ...history].join('\n\n'));
  const transcripts = formatEpisodes(
    episodes,
    { graph, toolNames: tools.map(({ name }) => name) },
    episodeTokens,
  );
  const nodeIds = [...new Set([...graph.nodes.map(({ id }) => id), ...listActionIds(input)])];
  return {
    system: REFINER_INSTRUCTIONS,
    user: [job, ...fixedSections, ...history, `## Episodes\n${transcripts}`, request]
      .filter(Boolean)
      .join('\n\n'),
    schema: buildEditJsonSchema(isNew ? 'build' : 'repair', nodeIds),
  };
}

function formatSection(title: string, lines: readonly string[]): string {
  return lines.length > 0 ? `## ${title}\n${lines.join('\n')}` : '';
}

export function describeJob({ description, episodes }: RefinerInput, tokenLimit: number): string {
  const systemPrompt = episodes.find((episode) => episode.systemPrompt)?.systemPrompt;
  const entries = [
    ...(description && description !== systemPrompt ? [{ label: 'Description', text: description }] : []),
    ...(systemPrompt ? [{ label: 'System prompt', text: systemPrompt }] : []),
  ];
  const lines = entries.map(({ label, text }) => {
    const maxLength = Math.floor((text.length * tokenLimit) / entries.length / estimateTokens(text));
    return `${label}: ${JSON.stringify(elideText(text, maxLength))}`;
  });
  return formatSection("The agent's job", lines);
}

export function formatTool({ name, description, parameters }: Tool): string {
  const required = new Set([parameters?.required].flat());
  const names = Object.keys(parameters?.properties ?? {}).map((key) => (required.has(key) ? key : `${key}?`));
  const summary = description && `: ${truncateText(description, MAX_TOOL_DESCRIPTION_LENGTH)}`;
  return `- ${name}${parameters ? `(${names.join(', ')})` : ''}${summary}`.replace(/\s+/g, ' ');
}

function describePolicy({
  checkpoints,
  lockedNodes,
  lockedEdges,
  cycles,
  maxNodes,
  maxEdges,
}: Policy): string[] {
  const locked = [...lockedNodes, ...lockedEdges.map(formatEdgeName)];
  return [
    ...checkpoints.map(
      ({ before, require }) => `- Every path from Start to ${before} must pass through ${require}.`,
    ),
    ...(locked.length > 0 ? [`- Do not change or delete: ${locked.join(', ')}.`] : []),
    ...(cycles === 'repair' ? ['- No cycles.'] : []),
    `- At most ${maxNodes} nodes and ${maxEdges} edges.`,
  ];
}

function formatGraph({ nodes, edges }: Graph): string[] {
  return [
    ...nodes.map(({ id, type, ...rest }) =>
      toCompactJson(rest) === '{}' && type === 'ACTION' ? '' : toCompactJson({ id, type, ...rest }),
    ),
    ...edges.map(({ source, condition, target, guidance, pitfalls, relation }) =>
      toCompactJson({ source, condition, target, guidance, pitfalls, relation }),
    ),
  ].filter(Boolean);
}

/** The texts are in the graph already, so the changed edges are only named. */
function formatAccepted({ edits, previousScore, score }: AcceptedProposal): string {
  const scores = [previousScore, score].map((value) =>
    value === null ? 'unmeasured' : formatPercent(value),
  );
  const added = edits.add_edges.map(formatEdgeName).join(', ');
  const deleted = [...edits.delete_edges.map(formatEdgeName), ...edits.delete_nodes].join(', ');
  return `- From ${scores.join(' to ')}.${added && ` Wrote ${added}.`}${deleted && ` Deleted ${deleted}.`}`;
}

function formatRejected({ edits, verdict, reason }: RejectedProposal): string {
  const changes: EditSet = { ...edits, rationale: null };
  return `- ${verdict}. ${reason} Edits: ${toCompactJson(changes)}`;
}

/** The newest entries that fit, oldest first. None takes more than half of the limit, or it would hide the others. */
function selectRecent<Entry>(
  entries: readonly Entry[],
  format: (entry: Entry) => string,
  tokenLimit: number,
): string[] {
  const lines: string[] = [];
  let remainingTokens = tokenLimit;
  for (const entry of entries.toReversed()) {
    const line = elideText(format(entry), Math.floor(tokenLimit * 2));
    remainingTokens -= estimateTokens(line) + 1;
    if (remainingTokens < 0) break;
    lines.unshift(line);
  }
  return lines;
}

/** JSON without metadata and empty fields, which would cost tokens and say nothing. */
function toCompactJson(value: object): string {
  const isEmpty = (field: unknown): boolean =>
    field === null || field === '' || (Array.isArray(field) && field.length === 0);
  return JSON.stringify(value, (key, field: unknown) =>
    key === 'metadata' || isEmpty(field) ? undefined : field,
  );
}
