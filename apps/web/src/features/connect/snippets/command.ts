import type { ConnectionMethod, Snippet } from './snippet.ts';

function createCommandSnippet(name: string, [program, file]: [string, string], code: string): Snippet {
  return {
    name,
    note: `Save it as ${file} beside procgraph.yaml, then press Test beside "mine" under Agents.`,
    buildBlocks: ({ model }) => [
      {
        label: 'the config',
        code: `agents:\n  mine: {command: [${program}, ${file}], model: ${JSON.stringify(model)}}`,
      },
      { label: 'the snippet', code },
    ],
  };
}

export const COMMAND: ConnectionMethod = {
  name: 'Command',
  summary:
    'To evaluate or evolve, Procgraph starts your program once for each task. It reads the task on stdin and prints its score last.',
  snippets: [
    createCommandSnippet(
      'Python',
      ['python3', 'agent.py'],
      `import json, sys
from openai import OpenAI

task = json.load(sys.stdin)["task"]
client = OpenAI()  # OPENAI_BASE_URL already points at this episode
reply = client.chat.completions.create(
    model="any", messages=[{"role": "user", "content": task["input"]}]
)
output = reply.choices[0].message.content or ""
score = "expected" in task and str(task["expected"]) in output
print(json.dumps({"score": int(score), "output": output}))`,
    ),
    createCommandSnippet(
      'JavaScript',
      ['node', 'agent.mjs'],
      `import { json } from "node:stream/consumers";
import OpenAI from "openai";

const { task } = await json(process.stdin);
const client = new OpenAI(); // OPENAI_BASE_URL already points at this episode
const reply = await client.chat.completions.create({
  model: "any",
  messages: [{ role: "user", content: task.input }],
});
const output = reply.choices[0].message.content ?? "";
const score = "expected" in task && output.includes(task.expected);
console.log(JSON.stringify({ score: Number(score), output }));`,
    ),
  ],
};
