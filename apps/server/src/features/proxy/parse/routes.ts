import { UserError } from '@procgraph/core';
import { chatApi } from '../apis/chat.ts';
import { geminiApi } from '../apis/gemini.ts';
import { messagesApi } from '../apis/messages.ts';
import type { ModelApi } from '../apis/model-api.ts';
import { responsesApi } from '../apis/responses.ts';

interface Endpoint {
  /** Set if requests hold a conversation. */
  api?: ModelApi;
  /** The configured model replaces the request's. False for embedding models. */
  usesModel?: boolean;
  /** Calls count towards the episode's tokens. */
  isMetered?: boolean;
}

export interface ProxyRoute extends Endpoint {
  /** The path without its version, deployment and Gemini model, such as `chat/completions`. */
  path: string;
  /** The model or Azure deployment that the path names. */
  pathModel: string | undefined;
  /** True for Gemini's native API. */
  isGemini: boolean;
  isGuided: boolean;
}

/** An allowlist, because the configured key also opens the account's files, stored conversations and fine-tuning. */
const ENDPOINTS = new Map<string, Endpoint>([
  ['POST chat/completions', { api: chatApi, usesModel: true, isMetered: true }],
  ['POST responses', { api: responsesApi, usesModel: true, isMetered: true }],
  ['POST messages', { api: messagesApi, usesModel: true, isMetered: true }],
  ['POST models:generateContent', { api: geminiApi, usesModel: true, isMetered: true }],
  ['POST models:streamGenerateContent', { api: geminiApi, usesModel: true, isMetered: true }],
  ['POST responses/compact', { usesModel: true, isMetered: true }],
  ['POST responses/input_tokens', { usesModel: true }],
  ['POST messages/count_tokens', { usesModel: true }],
  ['POST models:countTokens', { usesModel: true }],
  ['POST embeddings', { isMetered: true }],
  ['POST models:embedContent', { isMetered: true }],
  ['POST models:batchEmbedContents', { isMetered: true }],
  ['POST moderations', {}],
  ['POST conversations', {}],
  ['GET models', {}],
]);

/** Each SDK appends its own prefix to the base URL, and one base URL should work for all of them. */
const PATH_PREFIX = /^(?:(?:unguided|v1(?:alpha|beta)?|openai)\/)*(?:deployments\/(?<deployment>[^/]+)\/)?/;
const GEMINI_PATH = /^models\/(?<model>.+):(?<method>[a-z]+[A-Z]\w+)$/;

/** `fullPath` follows the project's and model's names, or the episode's secret. */
export function parseRoute(method: string, fullPath: string): ProxyRoute {
  const prefix = PATH_PREFIX.exec(fullPath);
  const rest = fullPath.slice(prefix?.[0].length);
  const gemini = GEMINI_PATH.exec(rest)?.groups;
  const path = gemini ? `models:${gemini.method}` : rest;
  const endpoint = ENDPOINTS.get(`${method} ${path.replace(/^models\/\w[\w.:-]*$/, 'models')}`);
  if (!endpoint) {
    const served = [...ENDPOINTS.keys()].join(', ');
    throw new UserError('not-found', `The proxy does not serve ${method} ${path}. It serves: ${served}.`);
  }
  const pathModel = gemini?.model ?? prefix?.groups?.deployment;
  const isGemini = gemini !== undefined || /v1(?:alpha|beta)\/models/.test(fullPath);
  return { ...endpoint, path, pathModel, isGemini, isGuided: !prefix?.[0].includes('unguided/') };
}
