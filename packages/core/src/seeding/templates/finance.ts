import { buildGraphFromRows, type Template } from './template.ts';

export const finance: Template = {
  id: 'finance',
  name: 'Monthly finance loop',
  description: 'Keep a company solvent when funding is slow and only notes survive each month.',
  graph: buildGraphFromRows(
    [
      ['Start', 'STATE', 'A new month begins, with no memory of the last.'],
      ['recall_notes', 'ACTION', 'Read what earlier months left behind.'],
      ['check_cash', 'ACTION', 'Read the cash balance.'],
      ['forecast', 'ACTION', 'Project how many months the cash will last.'],
      ['save_note', 'ACTION', 'Write down what next month must know.'],
      ['check_market', 'ACTION', 'See how much investors would give now.'],
      ['decide', 'REASONING', 'Weigh the runway against the wait for new money.'],
      ['request_funding', 'ACTION', 'Ask investors for money.'],
      ['awaiting_funds', 'STATE', 'A request is pending.'],
      ['close_month', 'ACTION', 'Move on to the next month.'],
      ['End', 'STATE', 'The month is closed.'],
    ],
    [
      ['Start', 'recall_notes', null, 'Read the notes first: they are the only record of earlier months.'],
      ['recall_notes', 'check_cash', null, 'Get the real balance.', 'A balance in the notes is out of date.'],
      ['check_cash', 'forecast', null, 'Turn the balance into months of runway.'],
      [
        'forecast',
        'save_note',
        null,
        'Note the runway, and any request that is pending or about to be made.',
      ],
      ['save_note', 'check_market', null, 'Find the most that can be raised now.'],
      ['check_market', 'decide', null, 'Compare the runway with the longest wait for money, plus a buffer.'],
      [
        'decide',
        'request_funding',
        'Runway is short and nothing is pending',
        'Ask early, for as much as the market allows: money takes months to come.',
        'Do not wait for a crisis, when investors give least.',
      ],
      ['decide', 'awaiting_funds', 'A request is pending', 'Wait for it.', 'Never ask twice at once.'],
      ['decide', 'close_month', 'Runway is ample', 'Close the month.'],
      ['request_funding', 'awaiting_funds', null, 'Nothing more can be raised until this is answered.'],
      [
        'awaiting_funds',
        'close_month',
        null,
        'Close the month.',
        'Do not count the money before it arrives.',
      ],
      ['close_month', 'End', null, 'Stop until the next month begins.'],
    ],
  ),
};
