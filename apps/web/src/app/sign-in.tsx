import { accessApi } from '@procgraph/api';
import type { ReactNode } from 'react';
import { useApiMutation } from '../api/use-api.ts';
import { Button } from '../ui/button.tsx';
import { Field, Input } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';

export function SignIn(): ReactNode {
  const { mutate, isPending, error } = useApiMutation(accessApi.signIn, { inlineError: true });
  return (
    <main className="grid grow place-items-center bg-canvas p-6">
      <form
        className="card flex w-88 flex-col gap-4 p-6 shadow-sm"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          mutate({ body: { name: String(form.get('name')), token: String(form.get('token')).trim() } });
        }}
      >
        <h1 className="flex items-center gap-2.5 text-base font-semibold">
          <img src="/icon.svg" alt="" className="size-6" />
          Sign in to Procgraph
        </h1>
        <Field label="Your name" hint="Recorded in the audit log with each of your actions.">
          <Input name="name" autoComplete="username" required autoFocus />
        </Field>
        <Field
          label="Access token"
          hint="It is in the file “token” in the server's data directory, unless one was set at startup."
        >
          <Input name="token" type="password" autoComplete="current-password" required />
        </Field>
        {error && <Notice tone="bad">{error.message}</Notice>}
        <Button type="submit" variant="primary" busy={isPending}>
          Sign in
        </Button>
      </form>
    </main>
  );
}
