const MAX_NAME_LENGTH = 64;

export interface ToolAliases {
  toAlias(name: string): string;
  toName(alias: string): string;
}

/**
 * MCP allows dots and up to 128 characters in a tool name, which providers reject. Such a tool gets an alias for the
 * model, and its steps keep the real name.
 */
export function createToolAliases(names: readonly string[]): ToolAliases {
  const namesByAlias = new Map(names.map((name) => [name, name]));
  const aliasesByName = new Map<string, string>();
  for (const name of names) {
    const base = name.replace(/[^\w-]/g, '_').replace(/^(?=[\d-])/, '_');
    let alias = base.slice(0, MAX_NAME_LENGTH);
    for (let count = 2; alias !== name && namesByAlias.has(alias); count++) {
      alias = `${base.slice(0, MAX_NAME_LENGTH - `_${count}`.length)}_${count}`;
    }
    namesByAlias.set(alias, name);
    aliasesByName.set(name, alias);
  }
  return {
    toAlias: (name) => aliasesByName.get(name) ?? name,
    toName: (alias) => namesByAlias.get(alias) ?? alias,
  };
}
