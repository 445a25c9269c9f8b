import { taskSchema, usageSchema } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';
import { episodeSchema } from './episodes.ts';

const agentTestSchema = z.object({
  agent: z.string().min(1),
  /** Any task, stored or not. Defaults to a task of the example for the agent's environment. */
  task: taskSchema.partial({ id: true, split: true }).optional(),
});

const agentTestResultSchema = z.object({ episode: episodeSchema.omit({ id: true }), elapsedMs: z.number() });
const modelTestResultSchema = z.object({ reply: z.string(), usage: usageSchema, elapsedMs: z.number() });

export type AgentTest = z.infer<typeof agentTestSchema>;
export type AgentTestResult = z.infer<typeof agentTestResultSchema>;
export type ModelTestResult = z.infer<typeof modelTestResultSchema>;

export const connectApi = {
  agentProblems: defineEndpoint({
    method: 'GET',
    path: '/api/agent-problems',
    summary: 'List the configured agents that could not start, and why',
    response: z.array(z.object({ agent: z.string(), problem: z.string() })),
  }),
  testAgent: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/agent-tests',
    summary: 'Run one episode of an agent, guided as live agents are; nothing is stored',
    body: agentTestSchema,
    response: agentTestResultSchema,
  }),
  testModel: defineEndpoint({
    method: 'POST',
    path: '/api/model-tests',
    summary: 'Send a model one short request',
    body: z.object({ model: z.string().min(1) }),
    response: modelTestResultSchema,
  }),
};
