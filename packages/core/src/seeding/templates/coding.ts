import { buildGraphFromRows, type Template } from './template.ts';

export const coding: Template = {
  id: 'coding',
  name: 'Code change',
  description: 'Reproduce, change, test and review before handing in.',
  graph: buildGraphFromRows(
    [
      ['Start', 'STATE', 'A fault or a change has been described.'],
      ['explore', 'SKILL', 'Find and read the code concerned.', ['read_file', 'grep', 'list_files']],
      ['reproduce', 'REASONING', 'Settle on a check that fails now and should pass afterwards.'],
      ['edit', 'SKILL', 'Change the code or its tests.', ['edit_file', 'write_file']],
      ['run_tests', 'ACTION', 'Run tests.'],
      ['review_diff', 'ACTION', 'Read the whole change.'],
      ['End', 'STATE', 'The change is handed in.'],
    ],
    [
      [
        'Start',
        'explore',
        null,
        'Search for the names and messages in the request.',
        'Do not edit a file before reading it.',
      ],
      ['explore', 'explore', 'The cause is not yet clear', 'Follow the callers and read the nearest tests.'],
      ['explore', 'reproduce', 'The cause is understood', 'Find the smallest case that shows it.'],
      ['reproduce', 'run_tests', 'A test covers it', 'Run that test and see it fail.'],
      ['reproduce', 'edit', 'No test covers it', 'Write the failing test first.'],
      ['edit', 'edit', 'The change spans several places', 'Finish the one change before starting another.'],
      ['edit', 'run_tests', null, 'Run the nearest tests, then the wider suite.'],
      [
        'run_tests',
        'edit',
        'A failure has a clear cause',
        'Fix the cause with the smallest change.',
        'Do not weaken or skip a test to make it pass.',
      ],
      ['run_tests', 'explore', 'The same failure survived two edits', 'Read again before editing again.'],
      ['run_tests', 'review_diff', 'All tests pass', 'Look for leftovers and unrelated changes.'],
      ['review_diff', 'edit', 'Something should not be there', 'Remove it.'],
      [
        'review_diff',
        'End',
        'The change is complete',
        'Say what changed and what was run.',
        'Do not claim a check that was not run.',
      ],
    ],
  ),
};
