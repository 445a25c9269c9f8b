import { tryParseJson } from '../text.ts';
import { splitShellCommand } from './shell-command.ts';

const SHELL_TOOL = /bash|shell|terminal|exec|command|^(?:z?sh|cmd|run)$/i;
const SHELL_ARGUMENT = /^(?:commands?|cmd|script|keystrokes)$/i;

/**
 * The texts of a call that a pattern's glob is tried against: each top-level text argument, and each part of a shell
 * command. `input` is the arguments as JSON; any other text is the call's only argument.
 */
export function listCallTexts(action: string, input: string): string[] {
  const texts = listArguments(input).flatMap(([name, value]) => {
    const isCommand = SHELL_ARGUMENT.test(name);
    const values = isCommand && Array.isArray(value) ? listCommandLines(name, value) : [value];
    return values.flatMap((text) => {
      if (typeof text !== 'string') return [];
      return isShellTool(action) || isCommand ? [text.trim(), ...splitShellCommand(text)] : [text.trim()];
    });
  });
  return [...new Set(texts)];
}

/** The simple commands of a call: those of its command argument, or of a shell tool's only argument. */
export function listCommands(action: string, input: string): string[] {
  const entries = listArguments(input);
  const [name, value] = entries.find(([key]) => SHELL_ARGUMENT.test(key)) ??
    (isShellTool(action) && entries.length === 1 ? entries[0] : null) ?? [''];
  return (Array.isArray(value) ? listCommandLines(name, value) : [value]).flatMap((line) =>
    typeof line === 'string' ? splitShellCommand(line) : [],
  );
}

export function isShellTool(action: string): boolean {
  return SHELL_TOOL.test(action);
}

function listArguments(input: string): [name: string, value: unknown][] {
  const parsed = /^\s*[{"]/.test(input) ? tryParseJson(input) : undefined;
  return Object.entries(typeof parsed === 'object' && parsed ? parsed : { input: parsed ?? input });
}

/** `commands` lists command lines. Any other list is an argv, such as `["bash", "-lc", "pytest -x"]`. */
function listCommandLines(name: string, values: unknown[]): unknown[] {
  if (name === 'commands') return values;
  const isShellScript = /sh$/.test(String(values[0])) && /^-\w*c$/.test(String(values[1]));
  return [isShellScript ? values[2] : values.join(' ')];
}
