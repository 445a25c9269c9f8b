import { text } from 'node:stream/consumers';

// SmolLM3's chat template leaves earlier tool calls out of the history. This filter renders them after the content.
const CONTENT = '{{- content.lstrip("\\n")';
const TOOL_CALLS = String.raw`{%- for call in message.tool_calls or [] -%}{{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' + (call.function.arguments | tojson) + '}\n</tool_call>' -}}{%- endfor -%}`;

const template = await text(process.stdin);
if (!template.includes(`${CONTENT} + `))
  throw new Error(`The template on stdin has no ${CONTENT} expression.`);
process.stdout.write(template.replace(`${CONTENT} + `, `${CONTENT} -}}${TOOL_CALLS}{{- `));
