/** What may stand before a command's name: a variable assignment, or a keyword such as `then`. */
const COMMAND_PREFIX =
  /(?:\w{1,200}=(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^\s"']{0,2000})|if|then|elif|else|while|until|do|time|[!{])\s+/y;
const HEREDOC = /<<-?[ \t]*["'\\]?(\w+)["']?/y;

/**
 * Splits a command line into its simple commands, in one pass: `cd /repo && CI=1 pytest -x` gives `cd /repo` and
 * `pytest -x`. Quoted text is never split. Comments and here-documents are skipped.
 */
export function splitShellCommand(line: string): string[] {
  const parts: string[] = [];
  let start = 0;
  let quote: string | undefined;
  let heredocDelimiter: string | undefined;

  for (let index = 0; index < line.length; index++) {
    const character = line.charAt(index);
    if (character === '\\' && quote !== "'") index++;
    else if (quote) quote = character === quote ? undefined : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === '<' && line[index - 1] !== '<') {
      HEREDOC.lastIndex = index;
      heredocDelimiter = HEREDOC.exec(line)?.[1] ?? heredocDelimiter;
    } else if (character === '#' && (index === start || line[index - 1] === ' ')) {
      parts.push(line.slice(start, index));
      start = findLineEnd(line, index);
      index = start - 1;
    } else if (isSeparator(line, index)) {
      parts.push(line.slice(start, index));
      if (character === '\n' && heredocDelimiter) {
        index = findHeredocEnd(line, index, heredocDelimiter);
        heredocDelimiter = undefined;
      }
      start = index + 1;
    }
  }
  parts.push(line.slice(start));
  return parts.map((part) => stripCommandPrefix(part.trim())).filter(Boolean);
}

function isSeparator(line: string, index: number): boolean {
  const character = line.charAt(index);
  // The `&` of `2>&1` and `&>` is a redirection.
  if (character === '&') return line[index - 1] !== '>' && line[index + 1] !== '>';
  return ';|\n()`'.includes(character);
}

function findLineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

function findHeredocEnd(text: string, offset: number, delimiter: string): number {
  let end = offset;
  while (end < text.length) {
    const start = end + 1;
    end = findLineEnd(text, start);
    if (text.slice(start, end).trim() === delimiter) break;
  }
  return end;
}

function stripCommandPrefix(part: string): string {
  let offset = 0;
  COMMAND_PREFIX.lastIndex = 0;
  while (COMMAND_PREFIX.test(part)) offset = COMMAND_PREFIX.lastIndex;
  return part.slice(offset);
}
