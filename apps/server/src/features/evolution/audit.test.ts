import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesApi, runsApi, versionsApi } from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { createGuidanceEdits, createScoredProject } from '../../testing/scored-project.ts';

/** Entries as format 2 stored them, for a function that maps the original candidate ids. */
const listOldEntries = (mapId) => [
  ['candidate.proposed', `Candidate ${mapId(3)} was proposed by step by step`, 3],
  ['candidate.reviewed', `Approved candidate ${mapId(3)}`, 3],
  ['candidate.reviewed', `Sent candidate ${mapId(3)} to the gate`, 3],
  ['candidate.reviewed', `Revised candidate ${mapId(3)} on v2`, 3],
  ['candidate.declined', `Candidate ${mapId(3)}: Declined by a reviewer: see candidate 1 (rejected)`, 3],
  ['candidate.overridden', `Adopted the rejected candidate ${mapId(2)}: Legal: run 2 times`, 2],
];

function writeFormat2Database(file) {
  const sql = readFileSync(new URL('../../platform/db/testing/format-2.sql', import.meta.url), 'utf8');
  const db = new Sqlite(file).unsafeMode().exec(`PRAGMA foreign_keys = OFF; BEGIN; ${sql} COMMIT`);
  const insert = db.prepare("INSERT INTO audit VALUES (NULL, 'sample', ?, 'fixture', ?, ?, ?)");
  for (const [index, [action, summary, candidate]] of listOldEntries((id) => id).entries())
    insert.run(action, summary, JSON.stringify({ candidate }), index);
  db.exec(`UPDATE candidates SET verdict = 'duplicate',
    reason = 'Not run: the same graph was refused as candidate 1 (unsafe).' WHERE id = 2`);
  db.close();
}

describe('sentences stored by format 2', () => {
  it('still show, with the ids that an import assigns and with user text untouched', async () => {
    const { callApi, runEvolution, directory } = await createScoredProject(['6']);
    await runEvolution();
    writeFormat2Database(join(directory, 'old.db'));
    expect(await runCli(directory, ['restore', 'old.db', '--project', 'sample'])).toMatchObject({
      status: 0,
    });

    const project = 'sample';
    const summaries = (await callApi(versionsApi.audit, { project })).map(({ summary }) => summary);
    expect(summaries).toEqual(
      expect.arrayContaining([
        ...listOldEntries((id) => id + 1).map(([, summary]) => summary),
        'Launched run 2, an evolution',
        'Made v2: Run 2, round 1',
        'Candidate 2: Accepted with 100% against 0%; 2 tasks cannot tell these graphs apart.',
        'Run 2 finished: Played the 2 rounds asked for, and accepted 1. There are no test tasks to report on.',
        'Run 3 waiting: Candidate 4 of round 1 waits for a reviewer before it is gated.',
      ]),
    );
    expect((await callApi(versionsApi.get, { project, version: 2 })).message).toBe('Run 2, round 1');
    expect((await callApi(runsApi.get, { project, run: 3 })).reason).toMatch(/^Candidate 4 of round 1 waits/);
    expect((await callApi(runsApi.get, { project, run: 2 })).rounds.map(({ reason }) => reason)).toEqual([
      'Accepted with 100% against 0%; 2 tasks cannot tell these graphs apart.',
      'Not run: it is the same graph as candidate 2 (unsafe).',
    ]);
  });
});

it("renders every entry of a reviewed candidate's life", async () => {
  const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['1']);
  const sendReview = (body) => callApi(candidatesApi.review, { project: 'p', candidate: 1, body });
  await runEvolution({ review: 'before-gate' });
  await sendReview({ action: 'revise', base: 1, edits: createGuidanceEdits('0') });
  await sendReview({ action: 'continue' });
  await waitForOutcome();
  await sendReview({ action: 'adopt', reason: 'Required' });
  const entries = await callApi(versionsApi.audit, { project: 'p' });
  expect(
    entries
      .slice(0, 9)
      .map(({ summary }) => summary)
      .reverse(),
  ).toEqual([
    'Launched run 1, an evolution',
    'Run 1 waiting: Candidate 1 of round 1 waits for a reviewer before it is gated.',
    'Revised candidate 1 on v1',
    'Sent candidate 1 to the gate',
    'Resumed run 1',
    expect.stringMatching(/^Candidate 1: Rejected with /),
    expect.stringMatching(/^Run 1 finished: Ran 1 round and accepted 0/),
    'Made v2: Required',
    'Adopted the rejected candidate 1: Required',
  ]);
});
