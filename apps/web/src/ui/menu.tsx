import type { LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface MenuProps {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="popover max-h-(--radix-popper-available-height) max-w-96 min-w-44 overflow-auto p-1 outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  /** Shown at the right, such as a shortcut or a tick. */
  hint?: ReactNode;
  onSelect?(): void;
  /** Renders the item as a download link to this URL. */
  download?: string;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, hint, download, children, ...props }: MenuItemProps): ReactNode {
  const Item = download ? 'a' : 'div';
  return (
    <Radix.Item asChild {...props}>
      <Item
        {...(download && { href: download, download: '' })}
        className="flex h-7 cursor-pointer items-center gap-2 rounded px-2 outline-none data-highlighted:bg-raised"
      >
        {Icon && <Icon className="text-muted" />}
        <span className="grow truncate">{children}</span>
        {hint && <span className="pl-3 text-xs text-muted">{hint}</span>}
      </Item>
    </Radix.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="-mx-1 my-1 border-t" />;
}
