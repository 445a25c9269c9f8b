import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange' | 'type'> {
  checked: boolean;
  onChange(checked: boolean): void;
  /** Without it, give an `aria-label`. */
  label?: ReactNode;
}

const CHECKBOX_CLASS = 'size-3.5 shrink-0 accent-accent';
const SWITCH_CLASS =
  'h-4 w-7 shrink-0 appearance-none rounded-full bg-line-strong p-0.5 transition-colors before:block before:size-3 before:rounded-full before:bg-surface before:transition-transform checked:bg-accent checked:before:translate-x-3';

/** With `role="switch"`, it is drawn as a switch. */
export function Checkbox({ label, onChange, className, ...props }: CheckboxProps): ReactNode {
  return (
    <label
      className={clsx(
        'inline-flex cursor-pointer items-center gap-2 has-disabled:cursor-default has-disabled:opacity-50',
        className,
      )}
    >
      <input
        type="checkbox"
        className={props.role === 'switch' ? SWITCH_CLASS : CHECKBOX_CLASS}
        onChange={({ target }) => onChange(target.checked)}
        {...props}
      />
      {label}
    </label>
  );
}
