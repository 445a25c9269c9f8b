import { parseOrThrow, RESPOND, toText } from '@procgraph/core';
import { z } from 'zod';
import type { Environment, StepResult } from '../environment.ts';
import { callTool, createErrorResult, defineTool, describeTools } from '../tools.ts';
import { findSentences, type Page, rankPages } from './pages.ts';
import { computeWordF1 } from './word-f1.ts';

const qaTaskSchema = z.object({
  input: z.string(),
  expected: z.union([z.string(), z.number()]),
  context: z.array(z.tuple([z.string(), z.array(z.string())])).min(1),
});

interface QaState {
  pages: Page[];
  /** The page that the latest search opened. */
  open: Page | null;
  answer: string;
}

const OPENING_SENTENCE_COUNT = 3;
const MAX_RESULT_COUNT = 3;

const TOOLS = [
  defineTool(
    'search',
    'Open the page that best matches a title or some keywords, and read its beginning.',
    { query: z.string() },
    (state: QaState, { query }) => {
      const [page, ...others] = rankPages(state.pages, query);
      if (!page) return createErrorResult(`No page matches. The pages are: ${formatTitles(state.pages)}.`);
      state.open = page;
      const beginning = page.sentences.slice(0, OPENING_SENTENCE_COUNT).join(' ');
      return [
        `${page.title}: ${beginning}`,
        ...(page.sentences.length > OPENING_SENTENCE_COUNT
          ? ['The page goes on; use lookup to read more.']
          : []),
        ...(others.length > 0 ? [`Other pages: ${formatTitles(others.slice(0, MAX_RESULT_COUNT))}.`] : []),
      ].join('\n');
    },
  ),
  defineTool(
    'lookup',
    'Find the sentences of the open page that contain a keyword.',
    { keyword: z.string() },
    ({ open }: QaState, { keyword }) => {
      if (!open) return createErrorResult('No page is open. Search first.');
      return (
        findSentences(open, keyword).slice(0, MAX_RESULT_COUNT).join(' ') ||
        `${open.title} does not mention that.`
      );
    },
  ),
  defineTool(
    'finish',
    'Give the final answer, in as few words as possible.',
    { answer: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string()) },
    (state: QaState, { answer }) => submitAnswer(state, answer),
  ),
];

export const qa: Environment = {
  name: 'qa',
  instructions:
    'Answer the question from the pages you can search. It usually takes two pages. ' +
    'Then call finish with the answer alone: a name, a few words, yes or no.',
  get tools() {
    return describeTools(TOOLS);
  },
  maxSteps: 8,
  open(task) {
    const { input, expected, context } = parseOrThrow(qaTaskSchema, task, `QA task "${task.id}"`);
    const pages = context.map(([title, sentences]) => ({
      title,
      sentences: sentences.map((sentence) => sentence.trim()),
    }));
    const state: QaState = { pages, open: null, answer: '' };
    return {
      opening: input,
      act: (action, actionInput) =>
        action === RESPOND
          ? submitAnswer(state, toText(actionInput))
          : callTool(TOOLS, state, action, actionInput),
      getResult() {
        const score = computeWordF1(state.answer, String(expected));
        const cause = state.answer
          ? `The answer has a word-level F1 of ${score.toFixed(2)}`
          : 'No answer was given';
        return {
          score,
          output: state.answer,
          feedback: score < 1 ? `${cause}; the expected answer is "${expected}".` : undefined,
        };
      },
    };
  },
};

function submitAnswer(state: QaState, answer: string): StepResult {
  state.answer = answer;
  return { observation: '', done: true };
}

function formatTitles(pages: readonly Page[]): string {
  return pages.map(({ title }) => title).join('; ');
}
