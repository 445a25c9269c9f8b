import { parseEmbeddedJson } from '../json.ts';
import { asName, asObject, asObjectList } from '../values.ts';
import { type Call, createCall, type Event } from './events.ts';

/** Each pattern's closing delimiter is optional, which allows for a stop sequence and keeps matching linear. */
const ACTION_LINE =
  /^[ \t*]{0,8}(?:Action|ACTION)(?: ?\d+)?\*{0,2} ?:\*{0,2}(.*?)(?=^[ \t*]{0,8}Observation\b|(?!.))/ms;
const ACTION_INPUT_LABEL = /^[ \t*]{0,8}Action(?: ?\d+)? Input(?: ?\d+)?\*{0,2} ?:\*{0,2}/m;
const ACTION_TAG = /<action>(.*?)(?:<\/action>|$)/s;
const TOOL_CALL_TAG = /<tool_call>(.*?)(?:<\/tool_call>|$)/gs;
const FUNCTION_TAG = /<function=([\w.-]+)>(.*?)(?:<\/function>|$)/gs;
const PARAMETER_TAG = /<parameter=([\w.-]+)>\n?(.*?)(?:\n?<\/parameter>|$)/gs;
const SHELL_FENCE = /```(?:bash|sh|shell|zsh|mswea_bash_command)[ \t]*\r?\n(.*?)(?:^[ \t]*```|```$|(?!.))/gms;
const SHELL_TAG = /<(mswea_bash_command|execute_bash)>(.*?)(?:<\/\1>|$)/s;
const PYTHON_TAG = /<(execute(?:_ipython)?)>(.*?)(?:<\/\1>|$)/s;
const MCP_TAG =
  /<use_mcp_tool>.{0,300}?<tool_name>([\w.-]+)<\/tool_name>\s*<arguments>(.*?)(?:<\/arguments>|$)/s;

const BRACKETED_COMMAND = /^([A-Za-z_][\w.-]*)(?:\[(.*)\]|\((.*)\))\.?$/s;
/** A verb with arguments must be lower case, which excludes prose such as "Action: Please call us." */
const VERB_COMMAND = /^(?:([a-z_][\w.-]*)[ \t]+(.*)|([A-Za-z_][\w-]*)\.?)$/s;
const NO_ACTION = /^(?:none|final answer)$/i;
/** As in a description of the format: "Action: the action to take". */
const PLACEHOLDER = /^(?:the|your|an?) /;
const THOUGHT_LABEL = /^[\s*]{0,8}Thought(?: ?\d+)?\*{0,2} ?:\*{0,2}/i;
const RESULT_LABEL = /^\s*(?:(?:Observation(?: ?\d+)?|API output):|<tool_response>)/i;

interface TextAction {
  thought: string;
  calls: Call[];
}

interface Match {
  index: number;
  /** By default, the text before `index`. */
  thought?: string;
  calls: (Call | undefined)[];
}

const TAG_FINDERS = [findFunctionTags, findToolCallTags, findNamedTag];
const OTHER_FINDERS = [findKeystrokes, findLabelledAction, findShellCommand];

/** The calls that a reply states in text, and the text before them. Undefined for a plain reply. */
export function parseTextAction(reply: string): TextAction | undefined {
  for (const find of reply.includes('<') ? [...TAG_FINDERS, ...OTHER_FINDERS] : OTHER_FINDERS) {
    const match = find(reply);
    const calls = match?.calls.filter((call) => call !== undefined) ?? [];
    if (match && calls.length > 0) {
      const thought = (match.thought ?? reply.slice(0, match.index))
        .replace(THOUGHT_LABEL, '')
        .replace('<tool_call>', '');
      return { thought: thought.trim(), calls };
    }
  }
  return undefined;
}

/** Parses `Search[x]`, `search(x)` or `take apple 1`. The verb is the name, and the rest is the input. */
function parseCommand(command: string): Call | undefined {
  const [, ...groups] = BRACKETED_COMMAND.exec(command) ?? VERB_COMMAND.exec(command) ?? [];
  const [name, input] = groups.filter((group) => group !== undefined);
  return createTextCall(name, input);
}

/** Parses `{"name", "arguments"}`, or LangChain's `{"action", "action_input"}`. */
function parseJsonCall(json: unknown): Call | undefined {
  const call = asObject(parseEmbeddedJson(json));
  return createTextCall(
    asName(call.name ?? call.action ?? call.tool),
    call.arguments ?? call.action_input ?? call.parameters ?? call.args ?? call.tool_input,
  );
}

/** One result for each `<tool_response>` element, or else the whole text without its label. */
export function parseResults(text: string): Event[] {
  return text
    .replace(RESULT_LABEL, '')
    .split('<tool_response>')
    .map((result) => ({
      kind: 'result',
      id: undefined,
      text: result.replace('</tool_response>', '').trim(),
    }));
}

function findFunctionTags(reply: string): Match | undefined {
  const matches = [...reply.matchAll(FUNCTION_TAG)];
  const calls = matches.map(([, name, body = '']) => {
    const parameters = [...body.matchAll(PARAMETER_TAG)].map(([, key, value]) => [key, value]);
    return createTextCall(name, body.startsWith('{') ? body : Object.fromEntries(parameters));
  });
  return matches[0] && { index: matches[0].index, calls };
}

function findToolCallTags(reply: string): Match | undefined {
  const matches = [...reply.matchAll(TOOL_CALL_TAG)];
  return matches[0] && { index: matches[0].index, calls: matches.map(([, json]) => parseJsonCall(json)) };
}

/** CodeAct's `<execute>`, and Cline's `<use_mcp_tool>`. */
function findNamedTag(reply: string): Match | undefined {
  const match = PYTHON_TAG.exec(reply) ?? MCP_TAG.exec(reply);
  return match ? { index: match.index, calls: [createTextCall(match[1], match[2]?.trim())] } : undefined;
}

/** Terminus replies with a JSON object whose `commands` are typed into one terminal, which gives one result. */
function findKeystrokes(reply: string): Match | undefined {
  if (!reply.includes('"keystrokes"')) return undefined;
  const index = reply.indexOf('{', reply.lastIndexOf('</think>') + 1);
  const { analysis, plan, commands } = asObject(
    parseEmbeddedJson(reply.slice(index, reply.lastIndexOf('}') + 1)),
  );
  const script = asObjectList(commands)
    .map(({ keystrokes }) => asName(keystrokes) ?? '')
    .join('')
    .trim();
  const thought = [reply.slice(0, index), analysis, plan].flatMap((text) => asName(text) ?? []).join('\n');
  return script ? { index, thought, calls: [createTextCall('bash', script)] } : undefined;
}

function findLabelledAction(reply: string): Match | undefined {
  const match = ACTION_LINE.exec(reply) ?? ACTION_TAG.exec(reply);
  return match ? { index: match.index, calls: [parseActionBody(match[1]?.trim() ?? '')] } : undefined;
}

/** Parses the text after an `Action:` label. */
export function parseActionBody(body: string): Call | undefined {
  if (PLACEHOLDER.test(body)) return undefined;
  const [name = '', input] = body.split(ACTION_INPUT_LABEL);
  if (input !== undefined)
    return createTextCall(getFirstLine(name).replace(/^[`"]|[`"]$/g, ''), removeFence(input));
  const unfenced = removeFence(body);
  if (unfenced.startsWith('{')) return parseJsonCall(unfenced.slice(0, unfenced.lastIndexOf('}') + 1));
  if (unfenced !== body) return undefined;
  return parseCommand(getFirstLine(body)) ?? (BRACKETED_COMMAND.test(body) ? parseCommand(body) : undefined);
}

/** Of several blocks the last is the command: the earlier ones belong to the explanation. */
function findShellCommand(reply: string): Match | undefined {
  const match = [...reply.matchAll(SHELL_FENCE)].at(-1) ?? SHELL_TAG.exec(reply);
  const command = match?.at(-1)?.trim();
  return match && command ? { index: match.index, calls: [createTextCall('bash', command)] } : undefined;
}

function createTextCall(name: string | undefined, input: unknown): Call | undefined {
  return name && !NO_ACTION.test(name) ? createCall(undefined, name, input) : undefined;
}

function removeFence(text: string): string {
  return (/^\s*```\w*\s(.*?)(?:```|$)/s.exec(text)?.[1] ?? text).trim();
}

function getFirstLine(text: string): string {
  return text.trim().split('\n', 1)[0]?.trim() ?? '';
}
