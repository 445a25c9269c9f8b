import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tooltip } from './tooltip.tsx';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-xs hover:opacity-90',
  secondary: 'border bg-surface shadow-xs hover:bg-raised',
  ghost: 'text-muted hover:bg-raised hover:text-ink aria-pressed:bg-accent-soft aria-pressed:text-accent',
  danger: 'border bg-surface text-bad shadow-xs hover:bg-bad-soft',
};
const BASE_CLASS =
  'inline-flex h-7 shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:pointer-events-none disabled:opacity-50';

export type ButtonVariant = keyof typeof VARIANTS;

/** For a link that looks like a button. */
export function getButtonClass(variant: ButtonVariant = 'secondary'): string {
  return clsx(BASE_CLASS, VARIANTS[variant], 'px-2.5');
}

interface ButtonProps extends ComponentProps<'button'> {
  variant?: ButtonVariant;
  icon?: LucideIcon;
  /** Shows a spinner and disables the button. */
  busy?: boolean;
}

export function Button({
  variant,
  icon: Icon,
  busy,
  disabled,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={clsx(getButtonClass(variant), className)}
      {...props}
    >
      {busy ? <LoaderCircle /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'busy'> {
  icon: LucideIcon;
  /** The accessible name and the tooltip. */
  label: string;
  shortcut?: string;
}

export function IconButton({
  icon: Icon,
  label,
  shortcut,
  variant = 'ghost',
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <button
        type="button"
        aria-label={label}
        className={clsx(BASE_CLASS, VARIANTS[variant], 'w-7', className)}
        {...props}
      >
        <Icon className="size-4" />
      </button>
    </Tooltip>
  );
}
