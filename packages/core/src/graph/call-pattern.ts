import { listCallTexts } from './call-texts.ts';
import { compileGlob, globContains, globsIntersect } from './glob.ts';

/** `bash(pytest*)`. In this file, an "entry" is such a pattern or a bare tool name. */
export interface CallPattern {
  tool: string;
  glob: string;
}

const CALL_SYNTAX = /^([^\s()]+)\((.*)\)$/s;
const SYNTAX_HINT = 'Use a tool name, or tool(glob) such as bash(pytest*).';

/** Null for a bare tool name, and for a malformed pattern. */
export function parseCallPattern(entry: string): CallPattern | null {
  const [, tool, glob] = CALL_SYNTAX.exec(entry) ?? [];
  return tool && glob && !findPatternError(entry) ? { tool, glob } : null;
}

/** Explains why `entry` is neither a tool name nor a valid pattern, or returns null. */
export function findPatternError(entry: string): string | null {
  const [, tool = entry, glob] = CALL_SYNTAX.exec(entry) ?? [];
  if (/^\/.+\/[a-z]*$|^\/?\^|\$$/s.test(tool) || /^\/?\^/.test(glob ?? '')) {
    return `"${entry}" is a regular expression, which is not supported. ${SYNTAX_HINT}`;
  }
  if (/[()]/.test(tool)) return `"${entry}" is not a valid call pattern. ${SYNTAX_HINT}`;
  if (tool.includes('*')) return `"${entry}" has a wildcard in the tool name. ${SYNTAX_HINT}`;
  if (glob === undefined) return null;
  if (glob.trim() === '') return `"${entry}" has an empty glob. To match every call, use "${tool}".`;
  if (glob.trim() !== glob) return `"${entry}" has a space at the start or end of its glob.`;
  const unescaped = glob.replace(/\\./gs, '');
  if (unescaped.endsWith('\\')) return `"${entry}" ends in a backslash. Write \\\\ for a literal one.`;
  return unescaped.split('(').length === unescaped.split(')').length
    ? null
    : `"${entry}" has an unmatched parenthesis. Write \\( or \\) for a literal one.`;
}

/** The tool that `entry` names: `bash` for both `bash` and `bash(pytest*)`. */
export function getToolName(entry: string): string {
  return parseCallPattern(entry)?.tool ?? entry;
}

/** Returns a test of whether a call matches `entry`. The tool name is compared ignoring case, the glob is not. */
export function compileCallMatcher(entry: string): (action: string, input: string) => boolean {
  const pattern = parseCallPattern(entry);
  const tool = (pattern?.tool ?? entry).toLowerCase();
  const matchesGlob = pattern && compileGlob(pattern.glob);
  return (action, input) =>
    action.toLowerCase() === tool && (!matchesGlob || listCallTexts(action, input).some(matchesGlob));
}

/** Reads a call typed as `bash(pytest -x)` or `edit({"command": "view"})`. Other text is an action name. */
export function parseTypedCall(text: string): { action: string; input: string } {
  const [, action = text, input = ''] = CALL_SYNTAX.exec(text) ?? [];
  return { action, input };
}

/** Splits a comma-separated list of entries. A comma inside a pattern's parentheses belongs to its glob. */
export function splitEntryList(text: string): string[] {
  const entries = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/\\?./gs)) {
    if (token === '(') depth++;
    else if (token === ')' && depth > 0) depth--;
    if (token === ',' && depth === 0) entries.push('');
    else entries[entries.length - 1] += token;
  }
  return [...new Set(entries.map((entry) => entry.trim()).filter(Boolean))];
}

/** Whether `outer` matches every call that `inner` matches. */
export function entryContains(outer: string, inner: string): boolean {
  if (!hasSameTool(outer, inner)) return false;
  const [outerGlob, innerGlob] = [parseCallPattern(outer)?.glob, parseCallPattern(inner)?.glob];
  return outerGlob === undefined || (innerGlob !== undefined && globContains(outerGlob, innerGlob));
}

/** Whether one argument of a call can match both entries. */
export function entriesIntersect(first: string, second: string): boolean {
  const getGlob = (entry: string): string => parseCallPattern(entry)?.glob ?? '*';
  return hasSameTool(first, second) && globsIntersect(getGlob(first), getGlob(second));
}

function hasSameTool(first: string, second: string): boolean {
  return getToolName(first).toLowerCase() === getToolName(second).toLowerCase();
}
