import { isDeepStrictEqual } from 'node:util';
import {
  type CallToolResult,
  Client,
  ProtocolError,
  type RequestOptions,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { getErrorMessage, type Tool, toText, tryParseJson, UserError } from '@procgraph/core';
import type { StepResult } from '@procgraph/environments';
import { IDENTITY } from '../../../platform/identity.ts';
import type { ToolServer } from '../../config/index.ts';
import { type Connection, openConnection } from './connection.ts';

/** Disables the SDK's 60 s timeout; the episode's timeout applies. */
const NO_TIMEOUT = 2 ** 31 - 1;

export interface McpTools {
  tools: Tool[];
  instructions: string | undefined;
  /** Invalid arguments and tool failures are returned as `error`. Throws if the connection is lost. */
  call(name: string, input: unknown): Promise<StepResult>;
}

/** Keeps a connection to the user's MCP server open while `callback` runs. */
export async function withTools<Result>(
  server: ToolServer,
  directory: string,
  signal: AbortSignal,
  callback: (mcpTools: McpTools) => Result | Promise<Result>,
): Promise<Result> {
  // Each request gets its own signal, so that listeners do not accumulate on the episode's.
  const getOptions = (): RequestOptions => ({ signal: AbortSignal.any([signal]), timeout: NO_TIMEOUT });
  let connection: Connection | undefined;
  const connectClient = async (mode: 'legacy' | 'auto'): Promise<Client> => {
    await connection?.close();
    connection = await openConnection(server, directory);
    const client = new Client(IDENTITY, { versionNegotiation: { mode } });
    await client.connect(connection.transport, getOptions());
    return client;
  };
  try {
    // `initialize` comes first, because older servers may exit or hang on the 2026-07-28 `server/discover` request.
    const client = await connectClient('legacy').catch((error: unknown) => {
      if (error instanceof ProtocolError || error instanceof SdkHttpError) return connectClient('auto');
      throw error;
    });
    const { tools } = await client.listTools(undefined, getOptions());
    return await callback({
      tools: tools.map(({ name, description = '', inputSchema: parameters }) => ({
        name,
        description,
        parameters,
      })),
      instructions: client.getInstructions(),
      call: (name, input) => callTool(client, name, input, getOptions()),
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    const name = 'command' in server ? `"${server.command[0]}"` : `at ${new URL(server.url).origin}`;
    const cause = signal.aborted
      ? getErrorMessage(signal.reason)
      : `The MCP server ${name} failed: ${getErrorMessage(error)}`;
    throw new UserError('unavailable', `${cause}\n${connection?.getStderr?.() ?? ''}`.trim());
  } finally {
    await connection?.close();
    await connection?.transport.close();
  }
}

async function callTool(
  client: Client,
  name: string,
  input: unknown,
  options: RequestOptions,
): Promise<StepResult> {
  if (typeof input !== 'object' || Array.isArray(input)) {
    return { observation: '', error: 'The arguments must be a JSON object.' };
  }
  try {
    const result = await client.callTool({ name, arguments: { ...input } }, options);
    const text = getResultText(result);
    return result.isError ? { observation: '', error: text || 'The call failed.' } : { observation: text };
  } catch (error) {
    // A server may also reject a call with a protocol error, as for an unknown tool.
    if (!(error instanceof ProtocolError) || options.signal?.aborted) throw error;
    return { observation: '', error: error.message };
  }
}

/** The text blocks may repeat `structuredContent`, or only summarize it. It is appended unless it is a repeat. */
function getResultText({ content, structuredContent }: CallToolResult): string {
  const texts = content.map(getBlockText);
  // Python's FastMCP wraps a value that is not an object in `{"result": ...}`.
  const values = texts
    .flatMap((text) => [text, tryParseJson(text)])
    .flatMap((value) => [value, { result: value }]);
  const isNew =
    structuredContent != null && !values.some((value) => isDeepStrictEqual(value, structuredContent));
  return [...texts, isNew ? toText(structuredContent) : ''].filter(Boolean).join('\n');
}

function getBlockText(block: CallToolResult['content'][number]): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return block.uri;
  return block.type === 'resource' && 'text' in block.resource ? block.resource.text : `[${block.type}]`;
}
