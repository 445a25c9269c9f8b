import { getErrorMessage, type Tool, UserError } from '@procgraph/core';
import type { Config } from '../../platform/config/load-config.ts';
import { findAgent } from '../agents/index.ts';

export async function listAgentTools(config: Config, name: string): Promise<Tool[]> {
  const described = await findAgent(config, name)
    .describe?.()
    .catch((error: unknown) => {
      throw new UserError(
        'unavailable',
        `The agent "${name}" could not list its tools: ${getErrorMessage(error)}`,
      );
    });
  if (!described?.tools.length) throw new UserError('invalid', `The agent "${name}" lists no tools.`);
  return [...described.tools];
}
