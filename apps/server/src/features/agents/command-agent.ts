import type { Command } from '../../platform/process/process-tree.ts';
import { runCommand } from '../../platform/process/run-command.ts';
import type { AgentRunner } from './agent.ts';
import { readResult } from './read-result.ts';

const KEY_VARIABLES = ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'AZURE_OPENAI_API_KEY', 'GEMINI_API_KEY'];

export function createCommandAgent(command: Command, directory: string): AgentRunner {
  return {
    async run({ task, seed, openEpisodeUrl, signal }) {
      const url = await openEpisodeUrl();
      const env = buildAgentEnvironment(url);
      const input = { task, seed, episodeUrl: url };
      const { lastLine, stderr } = await runCommand(command, { directory, env, input, signal });
      return readResult(lastLine, "the agent's last line", stderr);
    },
  };
}

/** This process's environment, with each provider's SDK pointed at the proxy of the episode at `episodeUrl`. */
export function buildAgentEnvironment(episodeUrl: string): NodeJS.ProcessEnv {
  // The official clients require a key, although the proxy supplies the real one.
  const keys = KEY_VARIABLES.map((name) => [name, process.env[name] || 'unused']);
  return {
    ...process.env,
    ...Object.fromEntries(keys),
    OPENAI_BASE_URL: `${episodeUrl}/v1`,
    ANTHROPIC_BASE_URL: episodeUrl,
    AZURE_OPENAI_ENDPOINT: episodeUrl,
    GOOGLE_GEMINI_BASE_URL: episodeUrl,
    GOOGLE_GENERATIVE_AI_BASE_URL: `${episodeUrl}/v1beta`,
    PROCGRAPH_UNGUIDED_BASE_URL: `${episodeUrl}/unguided/v1`,
    // LangChain and LlamaIndex prefer these, so an inherited value would bypass the proxy.
    OPENAI_API_BASE: `${episodeUrl}/v1`,
    ANTHROPIC_API_URL: episodeUrl,
  };
}
