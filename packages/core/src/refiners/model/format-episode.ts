import { type Adherence, computeAdherence } from '../../analysis/adherence.ts';
import { RESPOND } from '../../graph/actions.ts';
import type { Graph } from '../../graph/graph.ts';
import { buildGuidanceContext } from '../../guidance/context.ts';
import { elideText, formatCount, toText } from '../../text.ts';
import type { Step } from '../../trajectory/trajectory.ts';
import type { RankedEpisode } from './select-episodes.ts';

export interface EpisodeContext {
  graph: Graph;
  toolNames: readonly string[];
}

export interface EpisodeFormat {
  maxValueLength: number;
  maxStepCount: number;
}

type Quote = (value: string) => string;

const TOOL_CALL_SYNTAX =
  /<\/?(tool_call|function|invoke)\b|"(name|tool)"\s*:.*"(arguments|parameters|input)"\s*:/s;

/** A transcript in which every recorded value is a JSON string, so none can pass for another speaker or a section. */
export function formatEpisode(
  { episode, similarCount }: RankedEpisode,
  context: EpisodeContext,
  { maxValueLength, maxStepCount }: EpisodeFormat,
): string {
  const { id, score, task, steps, output, expected, feedback } = episode;
  const quote: Quote = (value) => JSON.stringify(elideText(value, maxValueLength));
  const adherence = computeAdherence(context.graph, steps);
  const formatRange = (start: number, end: number): string[] =>
    steps
      .slice(start, end)
      .flatMap((step, offset) => [
        ...formatGuidance(step, adherence[start + offset], context.graph, quote),
        ...formatStep(step, context, quote),
      ]);
  const omittedCount = steps.length - maxStepCount;
  const headCount = Math.floor(maxStepCount / 2);
  const stepTexts = [
    ...formatRange(0, headCount),
    ...(omittedCount > 0 ? [`[… ${formatCount(omittedCount, 'step')} omitted …]`] : []),
    ...formatRange(headCount + omittedCount, steps.length),
  ];
  const similar = similarCount > 0 ? `, and ${similarCount} more like it` : '';
  return [
    `### Episode${id === undefined ? '' : ` ${id}`}: score ${Number(score?.toFixed(2))}${similar}`,
    `User: ${quote(task)}`,
    ...stepTexts,
    ...(output && output !== steps.at(-1)?.input ? [`Output: ${quote(output)}`] : []),
    ...(expected === undefined ? [] : [`Expected: ${quote(toText(expected))}`]),
    ...(feedback ? [`Feedback: ${quote(feedback)}`] : []),
  ].join('\n');
}

/** The text is quoted only if the current graph does not imply it, as when a guide model wrote it. */
function formatGuidance(
  { guidance }: Step,
  adherence: Adherence | null | undefined,
  graph: Graph,
  quote: Quote,
): string[] {
  if (!guidance?.text) return [];
  const location = guidance.node === null ? 'No node matched' : `At ${guidance.node}`;
  const outcome = adherence
    ? `, ${adherence.taken.length > 0 ? 'followed' : 'did not follow'} the guidance`
    : '';
  const isImplied = guidance.node === null || guidance.text === buildGuidanceContext(graph, guidance).text;
  return [`(${location}${outcome}${isImplied ? '' : `: ${quote(guidance.text)}`})`];
}

function formatStep(
  { action, input, thought, observation, error }: Step,
  { toolNames }: EpisodeContext,
  quote: Quote,
): string[] {
  const lines = thought?.trim() ? [`Agent thinks: ${quote(thought)}`] : [];
  if (action !== RESPOND) {
    // Arguments are JSON already, and escaping them again would double their length.
    const call = `${action}(${quote(input).slice(1, -1).replaceAll('\\"', '"')})`.replace(/\s+/g, ' ');
    return [
      ...lines,
      `Agent calls ${call}`,
      error === null ? `Result: ${quote(observation ?? '')}` : `Error: ${quote(error)}`,
    ];
  }
  const flag = isUnparsedToolCall(input, toolNames)
    ? ' [looks like a tool call, but was sent as text and did not run]'
    : '';
  return [
    ...lines,
    `Agent replies: ${quote(input.trim())}${flag}`,
    ...(observation ? [`User: ${quote(observation)}`] : []),
  ];
}

function isUnparsedToolCall(reply: string, toolNames: readonly string[]): boolean {
  return (
    TOOL_CALL_SYNTAX.test(reply) ||
    toolNames.some((name) => reply.includes(`${name}(`) || reply.includes(`"${name}"`))
  );
}
