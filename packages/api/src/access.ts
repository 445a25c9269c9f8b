import { z } from 'zod';
import { defineEndpoint, doneSchema } from './endpoint.ts';

const sessionSchema = z.object({
  /** The name that the audit log records. */
  actor: z.string(),
  /** False for the OS user who started the server, when no token is required. */
  signedIn: z.boolean(),
});

export const accessApi = {
  session: defineEndpoint({
    method: 'GET',
    path: '/api/session',
    summary: 'Get the name that the audit log records for the caller',
    response: sessionSchema,
  }),
  signIn: defineEndpoint({
    method: 'POST',
    path: '/api/session',
    summary: 'Exchange the access token for a cookie',
    body: z.object({
      token: z.string().max(1000),
      name: z
        .string()
        .trim()
        .regex(/^\P{Cc}{1,64}$/u, 'Give a name of up to 64 characters'),
    }),
    response: sessionSchema,
    access: 'public',
  }),
  signOut: defineEndpoint({
    method: 'DELETE',
    path: '/api/session',
    summary: 'End the session and remove its cookie',
    response: doneSchema,
  }),
};
