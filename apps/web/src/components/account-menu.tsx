import { accessApi } from '@procgraph/api';
import { CircleUser, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut } from '../api/sign-out.ts';
import { useAction, useApi } from '../api/use-api.ts';
import { Button } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';

/** Renders nothing unless the user signed in with a token. */
export function AccountMenu(): ReactNode {
  const session = useApi(accessApi.session, {}, { fresh: true }).data;
  const { mutate } = useAction<void, void>(signOut);
  if (!session?.signedIn) return null;
  const trigger = (
    <Button variant="ghost" icon={CircleUser} aria-label={`Account: ${session.actor}`}>
      <span className="max-w-28 truncate max-lg:hidden">{session.actor}</span>
    </Button>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <MenuItem icon={LogOut} onSelect={() => mutate()}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
