// An ordinary tool-calling agent. Procgraph sets OPENAI_BASE_URL, which is all that guides and records it.
import { json } from 'node:stream/consumers';
import { openai } from '@ai-sdk/openai';
import { generateText, isStepCount, tool } from 'ai';
import { z } from 'zod';

const { task } = (await json(process.stdin)) as { task: { input: string; order: string } };

const { text } = await generateText({
  model: openai.chat('local'),
  instructions: 'You decide on returns. End with one word: approved or declined.',
  prompt: task.input,
  tools: {
    find_order: tool({
      description: "Look up the customer's order.",
      inputSchema: z.object({}),
      execute: () => task.order,
    }),
    read_policy: tool({
      description: 'Read the returns policy.',
      inputSchema: z.object({}),
      execute: () => 'Unopened items can be returned within 30 days.',
    }),
  },
  stopWhen: isStepCount(6),
});

console.log(JSON.stringify({ output: text }));
