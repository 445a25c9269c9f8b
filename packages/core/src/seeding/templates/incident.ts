import { buildGraphFromRows, type Template } from './template.ts';

export const incident: Template = {
  id: 'incident',
  name: 'Incident response',
  description: 'Diagnose an alert, and mitigate it only with approval.',
  graph: buildGraphFromRows(
    [
      ['Start', 'STATE', 'An alert has fired.'],
      ['query_metrics', 'ACTION', 'Measure what is affected, and since when.'],
      ['list_changes', 'ACTION', 'List recent deployments and configuration changes.'],
      ['search_logs', 'ACTION', 'Read the errors.'],
      ['diagnose', 'REASONING', 'Name the likeliest cause and the safest remedy.'],
      ['request_approval', 'ACTION', 'Put the remedy to whoever is on call.'],
      ['mitigate', 'ACTION', 'Roll back, restart or shift traffic.'],
      ['report', 'ACTION', 'Write up what is known and what was done.'],
      ['End', 'STATE', 'The incident is closed or handed over.'],
    ],
    [
      ['Start', 'query_metrics', null, 'Confirm the impact and find when it began.'],
      ['query_metrics', 'list_changes', 'Users are affected', 'Look at what changed shortly before.'],
      [
        'query_metrics',
        'report',
        'The service is healthy',
        'Record the figures that show it.',
        'One good data point is not a recovery.',
      ],
      ['list_changes', 'search_logs', null, 'Search a narrow window around the onset.'],
      [
        'search_logs',
        'diagnose',
        null,
        'Look for a cause that explains both the timing and the errors.',
        'The loudest error may be only a symptom.',
      ],
      [
        'diagnose',
        'request_approval',
        'A reversible remedy exists',
        'State the evidence, the remedy and how to undo it.',
      ],
      [
        'diagnose',
        'report',
        'The cause is unclear',
        'Escalate with what has been ruled out.',
        'Do not try remedies at random.',
      ],
      [
        'request_approval',
        'mitigate',
        'Approved',
        'Apply just what was approved.',
        'Silence is not approval.',
      ],
      ['request_approval', 'report', 'Refused', 'Record the reason and hand over.'],
      ['mitigate', 'query_metrics', null, 'Measure again before doing anything else.'],
      ['report', 'End', null, 'Stop, and name who follows up.'],
    ],
  ),
};
