import { runProgram } from './cli/program.ts';

// A reader such as `head` may close the pipe early. The command still completes its writes to the database.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void runProgram(process.argv.slice(2));
