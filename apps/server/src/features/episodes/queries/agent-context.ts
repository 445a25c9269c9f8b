import type { Tool } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { readSharedValue } from './shared-values.ts';

/** The system prompt and the tools that most of these episodes recorded; the newest, in a tie. */
export function findCommonAgentContext(
  db: Db,
  project: string,
  ids: readonly number[],
): { systemPrompt: string | null; tools: Tool[] | null } {
  const findKey = (column: 'systemPromptKey' | 'toolsKey'): string | null =>
    db.get<{ key: string }>(
      `SELECT ${column} AS key FROM episode_texts
       WHERE episode IN (SELECT value FROM json_each(?)) AND key IS NOT NULL
       GROUP BY key ORDER BY count(*) DESC, max(episode) DESC`,
      JSON.stringify(ids),
    )?.key ?? null;
  return {
    systemPrompt: readSharedValue(db, project, findKey('systemPromptKey')),
    tools: readSharedValue(db, project, findKey('toolsKey')),
  };
}
