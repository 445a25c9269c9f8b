import { Option } from '@commander-js/extra-typings';
import { evolutionSettingsSchema, type Run, SAVINGS } from '@procgraph/api';
import { countTotalTokens, formatCount, getEstimate, HEURISTICS } from '@procgraph/core';
import { openWorkspace } from '../../features/config/index.ts';
import { estimateRun, launchRun } from '../../features/evolution/index.ts';
import { rootCommand } from '../command.ts';
import { followRun } from '../follow-run.ts';
import { createSchemaOption } from '../options.ts';
import { printProgress, printResult } from '../report.ts';
import { formatCostSuffix, reportRun } from '../report-run.ts';
import { resumeLastRun } from '../resume-last-run.ts';
import { createSetupCommand, parseRunSettings, RESUME_OPTION } from '../run-options.ts';

const { shape } = evolutionSettingsSchema;

export const command = createSetupCommand({
  usage: 'evolve <project>',
  description: 'run rounds of proposing and gating edits',
  examples: [
    'evolve demo --agent simulated-travel --refiner statistical',
    'evolve support --agent mine --refiner openai:gpt-5 --rounds 3 --max-tokens 2000000',
    'evolve support --resume',
  ],
})
  .addOption(createSchemaOption('--refiner <model>', 'the model that proposes edits', shape.refiner))
  .addOption(createSchemaOption('--rounds <n>', 'how many rounds', shape.rounds))
  .addOption(createSchemaOption('--batch <n>', 'training tasks in a round', shape.batch))
  .addOption(createSchemaOption('--rule <rule>', "the gate's rule", shape.rule))
  .addOption(createSchemaOption('--review <when>', 'wait for a reviewer in the app', shape.review))
  .addOption(
    createSchemaOption('--refiner-tokens <n>', "the limit on the refiner's input", shape.refinerTokens),
  )
  .addOption(
    new Option('--heuristics <name...>', "departures from the paper's algorithm that save tokens").choices(
      HEURISTICS,
    ),
  )
  .option('--rescore', "ignore earlier runs' scores, even if the agent declares a version")
  .option('--no-report', 'skip the closing comparison on the test split')
  .addOption(new Option('--without <saving...>', 'switch savings off, to measure them').choices(SAVINGS))
  .addOption(RESUME_OPTION)
  .addOption(new Option('--estimate', 'print the estimate, and run nothing').conflicts('resume'))
  .action(async (project, options, self) => {
    if (options.resume) {
      await using workspace = openWorkspace(rootCommand.opts());
      const resumeEvolution = (): number =>
        resumeLastRun(workspace, project, self, ({ kind }) => kind === 'evolution');
      return reportEvolution(await followRun(workspace, project, resumeEvolution));
    }
    const settings = parseRunSettings(evolutionSettingsSchema, self, { kind: 'evolution' });
    await using workspace = openWorkspace(rootCommand.opts());
    const estimate = estimateRun(workspace, project, settings);
    const summary = `Up to ${formatCount(estimate.episodes, 'episode')} and ${formatCount(estimate.tokens ?? 0, 'token')}${formatCostSuffix(estimate.cost)}. ${estimate.basis}`;
    if (options.estimate) return printResult(estimate, summary);
    printProgress(summary);
    reportEvolution(await followRun(workspace, project, () => launchRun(workspace, project, settings)));
  });

function reportEvolution(run: Run): void {
  const rounds = run.rounds
    .filter(({ verdict }) => verdict)
    .map(({ id, round, verdict, reason, reasonCode, comparison, base, version, changes, flags, usage }) => {
      const { score = null, bound = null } = comparison ? getEstimate(comparison) : {};
      return {
        round,
        verdict,
        score,
        bound,
        reason,
        reasonCode,
        comparison,
        candidate: id,
        base,
        version,
        changes,
        flags,
        tokens: countTotalTokens(usage),
      };
    });
  reportRun(run, {
    baseline: run.baseline,
    rounds,
    head: run.head,
    score: run.score,
    comparedTasks: run.comparedTasks,
    test: run.results,
  });
}
