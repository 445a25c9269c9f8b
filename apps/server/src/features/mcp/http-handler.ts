import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Workspace } from '../../platform/workspace.ts';
import { getProject } from '../projects/index.ts';
import { createMcpServer } from './server.ts';

/** Streamable HTTP without sessions, so that no connection holds memory and a restart loses nothing. */
export async function handleMcpRequest(
  workspace: Workspace,
  project: string,
  request: Request,
  parsedBody: unknown,
): Promise<Response> {
  getProject(workspace.db, project);
  // In MCP, 405 means that the server has no event stream and no sessions.
  if (request.method !== 'POST') return new Response(null, { status: 405, headers: { allow: 'POST' } });
  if (!(await isLegacyRequest(request, parsedBody))) {
    return createMcpHandler(() => createMcpServer(workspace, project)).fetch(request, { parsedBody });
  }
  // For revisions before 2026-07-28, the SDK's handler would answer with an event stream instead of JSON.
  const server = createMcpServer(workspace, project);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}
