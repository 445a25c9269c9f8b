import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { episodeResultSchema, stepReportSchema } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import { z } from 'zod';
import { IDENTITY } from '../../platform/identity.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { finishEpisode, getEpisodeBySecret, recordStep, startEpisode } from '../episodes/index.ts';

const INSTRUCTIONS = `Procgraph knows the procedure for this job. Call start_episode when you take on a task, \
record_step after each action, and finish_episode at the end. The first two answer with advice on what to do next.`;

const episode = z.string().describe('The handle that start_episode returned');
/** Some clients reject a tool whose parameters have no type. */
const value = z
  .union([z.string(), z.number(), z.boolean(), z.looseObject({}), z.array(z.unknown())])
  .nullish();
/** Built once, since each HTTP request creates a server. */
const INPUTS = {
  start: z.object({ task: z.string().describe('What you were asked to do') }),
  guidance: z.object({ episode }),
  step: z.object({ episode, ...stepReportSchema.shape, input: value, observation: value, error: value }),
  finish: z.object({ episode, ...episodeResultSchema.shape, output: value, feedback: z.string().optional() }),
};
const OPTIONS = { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } };
const WRITE_ANNOTATIONS = { destructiveHint: false, openWorldHint: false };

/** The server is stateless: each call names its episode. */
export function createMcpServer(workspace: Workspace, project: string): McpServer {
  const server = new McpServer(IDENTITY, OPTIONS);
  const requireProjectEpisode = (secret: string): string => {
    if (getEpisodeBySecret(workspace, secret).options.project === project) return secret;
    throw new UserError('not-found', `The episode does not belong to the project "${project}".`);
  };

  server.registerTool(
    'start_episode',
    {
      description: 'Start work on a task. Returns the handle for later calls, and the first advice.',
      inputSchema: INPUTS.start,
      annotations: WRITE_ANNOTATIONS,
    },
    async ({ task }) => {
      const { id, secret } = await startEpisode(workspace, project, { task, source: 'mcp' });
      return buildToolResult({
        episode: secret,
        id,
        ...(await getEpisodeBySecret(workspace, secret).getGuidance()),
      });
    },
  );
  server.registerTool(
    'get_guidance',
    {
      description: 'Get advice on the next action, given the steps recorded so far.',
      inputSchema: INPUTS.guidance,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ episode }) =>
      buildToolResult(await getEpisodeBySecret(workspace, requireProjectEpisode(episode)).getGuidance()),
  );
  server.registerTool(
    'record_step',
    {
      description: `Record an action that you took, and get advice on the next. "action" is the tool's name, or "respond" \
for a reply to the user; "input" its arguments; "observation" its result; "error" why it failed, if it did.`,
      inputSchema: INPUTS.step,
      annotations: WRITE_ANNOTATIONS,
    },
    async ({ episode, ...step }) =>
      buildToolResult(await recordStep(workspace, requireProjectEpisode(episode), step)),
  );
  server.registerTool(
    'finish_episode',
    {
      description: 'End the episode with its final output, and with a score from 0 to 1 if one is known.',
      inputSchema: INPUTS.finish,
      annotations: { ...WRITE_ANNOTATIONS, idempotentHint: true },
    },
    async ({ episode, ...result }) => {
      await finishEpisode(workspace, requireProjectEpisode(episode), result);
      return buildToolResult({ ok: true });
    },
  );
  return server;
}

/** Structured content goes with its own JSON as text, for clients that read only text. */
function buildToolResult(structuredContent: Record<string, unknown>): CallToolResult {
  return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
}
