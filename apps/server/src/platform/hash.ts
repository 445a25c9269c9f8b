import { hash } from 'node:crypto';

export function computeDigest(value: unknown): string {
  return hash('sha256', typeof value === 'string' ? value : JSON.stringify(value), 'base64url');
}
