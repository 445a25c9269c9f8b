import { buildGraphFromRows, type Template } from './template.ts';

export const research: Template = {
  id: 'research',
  name: 'Research and answer',
  description: 'Answer a question from sources, one missing fact at a time.',
  graph: buildGraphFromRows(
    [
      ['Start', 'STATE', 'A question has been asked.'],
      ['plan', 'REASONING', 'Name the next fact that the answer depends on.'],
      ['search', 'ACTION', 'Find a source.'],
      ['lookup', 'ACTION', 'Read further within a source.'],
      ['verify', 'REASONING', 'Hold the answer against the question and the evidence.'],
      ['finish', 'ACTION', 'Give the answer.'],
      ['End', 'STATE', 'The question is answered.'],
    ],
    [
      ['Start', 'plan', null, 'Split the question into the facts it needs, in order.'],
      [
        'plan',
        'search',
        null,
        'Search for one name or title.',
        'Do not search for the whole question, or answer from memory.',
      ],
      [
        'search',
        'search',
        'Nothing relevant came back',
        'Try a suggested title or a shorter name.',
        'The same query gives the same result.',
      ],
      [
        'search',
        'lookup',
        'The source is right but the fact is not shown',
        'Look up a word that the sentence would contain.',
      ],
      ['search', 'verify', 'The fact is shown', 'Note the fact and its source.'],
      ['lookup', 'verify', null, 'Note the fact and its source.'],
      ['verify', 'plan', 'A fact is still missing', 'Use what was just found as the next lead.'],
      [
        'verify',
        'finish',
        'Every fact has a source',
        'Give the shortest answer that fits the question, in the words of the source.',
        'Do not answer with a name that was only a step on the way.',
      ],
      ['finish', 'End', null, 'Stop.'],
    ],
  ),
};
