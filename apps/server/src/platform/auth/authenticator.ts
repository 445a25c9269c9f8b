import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Endpoint } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import { deleteCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import { computeDigest } from '../hash.ts';
import { type AppContext, getPeerAddress, getRequestOrigin } from '../http/context.ts';
import { LIMITS } from '../http/limits.ts';
import { FixedWindow, ThrottledError } from '../http/throttle.ts';
import type { Workspace } from '../workspace.ts';
import { isSameUser } from './peer-user.ts';
import { createSession, deleteSession, findSessionName, SESSION_SECONDS } from './sessions.ts';
import type { AccessOptions } from './tokens.ts';

declare module 'hono' {
  interface ContextVariableMap {
    authenticator: Authenticator;
    /** The id of the session that authenticated the request. */
    session: string | undefined;
  }
}

/** Identifies the sender of a request by session cookie, token or OS user. */
export class Authenticator {
  /** Whether the OS user who started the server needs no token. */
  readonly trustsOwner: boolean;
  readonly #workspace: Workspace;
  readonly #tokens: AccessOptions['tokens'];
  readonly #cookieName: string;
  /** Only distinct tokens count: a client that repeats an outdated token is not guessing. */
  readonly #wrongTokens = new FixedWindow<Set<string>>(60_000);

  constructor(workspace: Workspace, { tokens, trustsOwner = !tokens }: AccessOptions) {
    this.trustsOwner = trustsOwner;
    this.#workspace = workspace;
    this.#tokens = tokens;
    // Cookies are shared across ports, so two servers on one host need different names.
    const suffix = createHmac('sha256', tokens?.full ?? '')
      .update('cookie')
      .digest('hex');
    this.#cookieName = `procgraph-${suffix.slice(0, 8)}`;
  }

  /** Returns the actor for the audit log, or throws. */
  async authenticate(context: AppContext, access: Endpoint['access']): Promise<string> {
    // Model SDKs also send an API key to episode URLs. It is ignored.
    if (access === 'public') return 'agent';
    const { headers, socket } = context.env.incoming;
    const name = headers.cookie && (await this.#readSession(context));
    if (name) return name;

    const token = readToken(headers);
    // Checked before throttling, so that wrong tokens from behind the same reverse proxy cannot block agents.
    const isAgentToken = isSameSecret(token, this.#tokens?.agent);
    if (isAgentToken && access === 'agent') return 'agent';
    // Checked before the token, since the owner's model SDK sends an arbitrary API key.
    if (this.trustsOwner && (await isSameUser(socket))) return this.#workspace.actor;
    if (isAgentToken)
      throw new UserError('forbidden', 'The agent token only fetches guidance and records episodes.');
    if (!token)
      throw new UserError(
        'unauthorized',
        this.#addOwnerHint('Sign in, or send a token as "Authorization: Bearer TOKEN".'),
      );
    this.#assertAccessToken(context, token);
    return 'token';
  }

  /** The cookie is signed with the access token, so changing the token ends every session. */
  async signIn(context: AppContext, token: string, name: string): Promise<void> {
    this.#assertAccessToken(context, token);
    await setSignedCookie(context, this.#cookieName, await createSession(this.#workspace.db, name), token, {
      httpOnly: true,
      sameSite: 'Strict',
      secure: (context.req.header('origin') ?? getRequestOrigin(context)).startsWith('https:'),
      maxAge: SESSION_SECONDS,
    });
  }

  async signOut(context: AppContext): Promise<void> {
    const { session } = context.var;
    if (session) await deleteSession(this.#workspace.db, session);
    deleteCookie(context, this.#cookieName);
  }

  /** For a long response, which must stop when its session ends. */
  hasSessionEnded({ var: { session } }: AppContext): boolean {
    return session !== undefined && findSessionName(this.#workspace.db, session) === undefined;
  }

  async #readSession(context: AppContext): Promise<string | undefined> {
    const id = this.#tokens && (await getSignedCookie(context, this.#tokens.full, this.#cookieName));
    if (!id) return undefined;
    const name = findSessionName(this.#workspace.db, id);
    if (name) context.set('session', id);
    return name;
  }

  #assertAccessToken(context: AppContext, token: string): void {
    const { entries, secondsLeft } = this.#wrongTokens;
    const wrong = entries.getOrInsert(getPeerAddress(context), new Set());
    if (wrong.size >= LIMITS.wrongTokensPerMinute)
      throw new ThrottledError('Too many wrong tokens came from this address.', secondsLeft);
    if (isSameSecret(token, this.#tokens?.full)) return;
    wrong.add(computeDigest(token));
    throw new UserError('unauthorized', this.#addOwnerHint('That is not the right token.'));
  }

  #addOwnerHint(message: string): string {
    if (!this.trustsOwner) return message;
    return `${message} Only the OS user who started the server needs none. The tokens are in its data directory.`;
  }
}

/** From any header in which a provider's SDK sends its API key. */
function readToken(headers: IncomingHttpHeaders): string | undefined {
  const bearer = /^Bearer +(.+)/i.exec(headers.authorization ?? '')?.[1];
  return bearer ?? (headers['x-api-key'] ?? headers['api-key'] ?? headers['x-goog-api-key'])?.toString();
}

/** Compares in constant time. */
function isSameSecret(given: string | undefined, expected: string | undefined): boolean {
  if (!given || !expected) return false;
  return timingSafeEqual(Buffer.from(computeDigest(given)), Buffer.from(computeDigest(expected)));
}
