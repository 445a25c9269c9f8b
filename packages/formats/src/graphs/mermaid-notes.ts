/**
 * Fields that a flowchart cannot express are stored in comments, one per element: `%% procgraph n1
 * {"type":"STATE"}`. The diagram remains authoritative for nodes, arrows and labels, so an export can be edited by
 * hand.
 */
export const GRAPH_KEY = 'graph';
export const NOTE = /^\s*%% procgraph (\S+) (.*)$/;

export function formatNote(key: string, fields: object): string {
  // Escaped, so that no text can open a directive or a tag, or close a Markdown fence around the diagram.
  const json = JSON.stringify(fields).replace(
    /[%<>`\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `%% procgraph ${key} ${json}`;
}

/** Call the returned function for each arrow in order; parallel arrows get distinct keys. */
export function createArrowKeyGenerator(): (from: string, to: string) => string {
  const counts = new Map<string, number>();
  return (from, to) => {
    const pair = `${from}-${to}`;
    const count = (counts.get(pair) ?? 0) + 1;
    counts.set(pair, count);
    return count === 1 ? pair : `${pair}-${count}`;
  };
}
