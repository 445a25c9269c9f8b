import { describeIssue, type Tool } from '@procgraph/core';
import { z } from 'zod';
import type { StepResult } from './environment.ts';

/** A tool's definition and its effect on a session's state. */
export interface EnvironmentTool<State> {
  name: string;
  description: string;
  schema: z.ZodObject;
  call(state: State, input: unknown): StepResult;
}

export function defineTool<State, Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (state: State, input: z.output<z.ZodObject<Shape>>) => StepResult | string,
): EnvironmentTool<State> {
  const schema = z.object(shape);
  return {
    name,
    description,
    schema,
    call(state, input) {
      const parsed = schema.safeParse(input ?? {});
      if (!parsed.success) return createErrorResult(parsed.error.issues.map(describeIssue).join('; '));
      const result = run(state, parsed.data);
      return typeof result === 'string' ? { observation: result } : result;
    },
  };
}

export function createErrorResult(error: string): StepResult {
  return { observation: error, error };
}

const descriptions = new WeakMap<object, readonly Tool[]>();

/** Cached, because converting the schemas on each access would slow every run. */
export function describeTools<State>(tools: readonly EnvironmentTool<State>[]): readonly Tool[] {
  return descriptions.getOrInsertComputed(tools, () =>
    tools.map(({ name, description, schema }) => {
      const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { io: 'input' });
      return { name, description, parameters };
    }),
  );
}

export function callTool<State>(
  tools: readonly EnvironmentTool<State>[],
  state: State,
  action: string,
  input: unknown,
): StepResult {
  const tool = tools.find(({ name }) => name === action);
  if (tool) return tool.call(state, input);
  return createErrorResult(
    `There is no tool "${action}". The tools are ${tools.map(({ name }) => name).join(', ')}.`,
  );
}
