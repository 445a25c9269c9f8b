// Plain JavaScript, since stripping types would add more memory than the client takes.
import { runInThisContext } from 'node:vm';

const library = await import(new URL('../../../dist/client/index.js', import.meta.url));

process.on('message', ({ source, input }) =>
  runInThisContext(source)(library, input).then(
    (output) => process.send({ output }),
    (error) => process.send({ error: error.stack }),
  ),
);
process.send('ready');
