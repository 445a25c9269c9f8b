import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function createToolServer() {
  const server = new McpServer({ name: 'shop', version: '1' }, { instructions: 'Prices are in euros.' });
  server.registerTool(
    'search',
    { description: 'Find a price.', inputSchema: z.object({ q: z.string() }) },
    ({ q }) => ({
      content: [{ type: 'text', text: `${q} costs 3` }],
    }),
  );
  server.registerTool('pay', {}, () => ({
    isError: true,
    content: [{ type: 'text', text: 'Card declined' }],
  }));
  server.registerTool('stock.count', {}, () => ({
    content: [{ type: 'text', text: 'Counted.' }],
    structuredContent: { tea: 7 },
  }));
  server.registerTool('hang', {}, () => new Promise(() => {}));
  server.registerTool('crash', {}, () => {
    console.error('Out of tea');
    process.exit(1);
  });
  return server;
}
