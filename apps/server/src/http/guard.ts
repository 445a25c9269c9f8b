import type { IncomingMessage } from 'node:http';
import { UserError } from '@procgraph/core';
import { isLoopback } from '../platform/auth/tokens.ts';

/** Inline styles position the canvas elements, and image export uses `data:` URLs. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "font-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Set on every response. A route may override cache-control. */
export const SECURITY_HEADERS = new Map([
  ['content-security-policy', CONTENT_SECURITY_POLICY.join('; ')],
  ['x-frame-options', 'DENY'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/** Prevents DNS rebinding on a server that admits its owner without a token. */
export function assertLoopbackHost({ headers: { host = '' } }: IncomingMessage): void {
  if (isLoopback(host.replace(/:\d+$/, ''))) return;
  throw new UserError(
    'forbidden',
    `This server does not answer to the host "${host}". To reach it by another name, serve it with --token.`,
  );
}

/**
 * A browser says where a request comes from in Sec-Fetch-Site, which stays right whatever a proxy does to Host.
 * Over plain HTTP beyond loopback it sends only Origin, whose scheme is ignored since TLS may end at a proxy.
 */
export function assertSameOrigin({ headers }: IncomingMessage): void {
  const { origin, host, 'x-forwarded-host': forwarded, 'sec-fetch-site': site } = headers;
  const isSameOrigin = site
    ? site === 'same-origin' || site === 'none'
    : origin === undefined || origin.replace(/^https?:\/\//, '') === (forwarded ?? host);
  if (!isSameOrigin)
    throw new UserError('forbidden', 'Requests from the pages of another origin are not accepted.');
}
