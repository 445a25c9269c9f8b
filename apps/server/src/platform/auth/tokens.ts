import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@procgraph/core';

export interface Tokens {
  /** Grants access to every route. */
  full: string;
  /** Grants access to the routes that serve guidance and record episodes. */
  agent: string;
}

export interface AccessOptions {
  tokens?: Tokens;
  /** Admits the OS user who started the server without a token. By default, true only if there are no `tokens`. */
  trustsOwner?: boolean;
}

const TOKEN_FILES: Tokens = { full: 'token', agent: 'agent-token' };

const NAMES: Tokens = { full: 'access token', agent: 'agent token' };
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i;
/** Valid in a header, and too long to guess. */
const TOKEN_PATTERN = /^[!-~]{16,1000}$/;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

export interface TokenOptions {
  /** The address that the server listens on. */
  host: string;
  /** `true` asks for a token without giving one. */
  full?: string | true;
  agent?: string;
}

/**
 * A token that is not given is generated once and stored in the data directory. `notes` say where each is, and show
 * it only the first time, since a server's output ends up in logs.
 */
export function resolveAccess(
  dataDir: string,
  options: TokenOptions,
): Required<AccessOptions> & { notes: string[] } {
  const notes: string[] = [];
  // Behind a reverse proxy that runs as the same user, every client would look like the owner.
  const trustsOwner = isLoopback(options.host) && options.full === undefined && options.agent === undefined;

  const resolveToken = (kind: keyof Tokens): string => {
    const given = options[kind];
    if (typeof given === 'string') return validateToken(given, `The ${NAMES[kind]}`);
    const file = join(dataDir, TOKEN_FILES[kind]);
    const isNew = !existsSync(file);
    if (isNew) writeFileSync(file, `${randomBytes(24).toString('hex')}\n`, { mode: 0o600, flag: 'wx' });
    const token = validateToken(readFileSync(file, 'utf8').trim(), `The ${NAMES[kind]} in ${file}`);
    notes.push(`The ${NAMES[kind]} is ${isNew ? `${token}, and is ` : ''}kept in ${file}`);
    return token;
  };
  const tokens = { full: resolveToken('full'), agent: resolveToken('agent') };
  if (tokens.full === tokens.agent)
    throw new UserError('invalid', 'The agent token must differ from the access token.');
  return { tokens, trustsOwner, notes: trustsOwner ? [] : notes };
}

function validateToken(token: string, subject: string): string {
  if (TOKEN_PATTERN.test(token)) return token;
  throw new UserError('invalid', `${subject} must be 16 to 1,000 ASCII characters, with no spaces.`);
}
