import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PROGRAM = join(import.meta.dirname, '../../apps/server/src/main.ts');
const RUN_COMMANDS = ['evolve', 'experiment', 'eval'];

/**
 * Returns a function that runs one procgraph command in `directory`, and keeps its output in NAME.txt. A stage that has
 * its output is skipped, and a run that was interrupted is resumed.
 */
export function createStageRunner(directory: string): (name: string, commandArguments: string[]) => void {
  const runCommand = (commandArguments: string[]): { status: number | null; stdout: string } =>
    spawnSync(process.execPath, [PROGRAM, ...commandArguments], {
      cwd: directory,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });

  return (name, commandArguments) => {
    const [command = ''] = commandArguments;
    const outputFile = join(directory, `${name}.txt`);
    const startedFile = join(directory, `${name}.started`);
    if (!existsSync(outputFile)) {
      const isInterrupted = RUN_COMMANDS.includes(command) && existsSync(startedFile);
      writeFileSync(startedFile, '');
      const { status, stdout } = runCommand(
        isInterrupted ? [...commandArguments, '--resume'] : commandArguments,
      );
      if (status !== 0) {
        console.error(
          `${stdout}The stage ${name} stopped. Run the same command to resume it, or delete ${startedFile} to restart it.`,
        );
        process.exit(1);
      }
      writeFileSync(outputFile, stdout);
    }
    console.log(`\n## ${name}\n${readFileSync(outputFile, 'utf8').trim()}`);
  };
}
