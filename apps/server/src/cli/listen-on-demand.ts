import type { Listener } from '../http/listen.ts';
import type { Workspace } from '../platform/workspace.ts';

/** Opens a port when an agent in another process first needs one. */
export function listenOnDemand(workspace: Workspace): AsyncDisposable {
  let listener: Promise<Listener> | undefined;
  workspace.host.getOrigin = async () => {
    listener ??= import('../http/listen.ts').then(({ listen }) =>
      listen(workspace, { host: '127.0.0.1', port: 0 }),
    );
    return (await listener).origin;
  };
  return { [Symbol.asyncDispose]: async () => (await listener)?.close() };
}
