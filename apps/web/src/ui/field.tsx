import { clsx } from 'clsx';
import { ChevronDown, Search } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';

const CONTROL_CLASS =
  'min-w-0 rounded-md border bg-surface px-2 text-ink shadow-xs placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-50 aria-invalid:border-bad';

/** The id and ARIA attributes that link a control to its enclosing `Field`. */
const FieldContext = createContext<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>(
  {},
);

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** One `Input`, `Textarea` or `Select`. */
  children: ReactNode;
}

export function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-xs font-medium">
        {label}
      </label>
      <FieldContext
        value={{ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) }}
      >
        {children}
      </FieldContext>
      {note && (
        <p id={`${id}-note`} className={clsx('text-xs', error ? 'text-bad' : 'text-muted')}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input {...use(FieldContext)} className={clsx(CONTROL_CLASS, 'h-7', className)} {...props} />;
}

export function SearchInput({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <span className={clsx('relative grid items-center', className)}>
      <Search className="pointer-events-none absolute left-2 text-muted" />
      <Input type="search" className="pl-7" {...props} />
    </span>
  );
}

/** Grows with its text. */
export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      {...use(FieldContext)}
      className={clsx(CONTROL_CLASS, 'field-sizing-content min-h-14 w-full resize-none py-1', className)}
      {...props}
    />
  );
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange' | 'children'> {
  value: Value;
  options: readonly ((Value & string) | { value: Value; label: string; disabled?: boolean })[];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string | number | undefined>({
  value,
  options,
  onChange,
  className,
  ...props
}: SelectProps<Value>): ReactNode {
  const items = options.map((option) =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
  // Otherwise the browser would show the first option as if it were the value.
  if (!items.some((item) => item.value === value)) items.push({ value, label: String(value ?? '') });
  return (
    <span className={clsx('relative grid min-w-0 items-center', className)}>
      <select
        {...use(FieldContext)}
        className={clsx(CONTROL_CLASS, 'h-7 w-full cursor-pointer appearance-none truncate pr-7')}
        value={value ?? ''}
        onChange={({ target }) => {
          const item = items[target.selectedIndex];
          if (item) onChange(item.value);
        }}
        {...props}
      >
        {items.map(({ label, ...item }) => (
          <option key={item.value ?? ''} {...item} value={item.value ?? ''}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2 text-muted" />
    </span>
  );
}

interface NumberFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  hint?: ReactNode;
  /** Undefined while it is empty. */
  value: number | undefined;
  onChange(value: number | undefined): void;
}

export function NumberField({ label, hint, value, onChange, ...props }: NumberFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input
        type="number"
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value === '' ? undefined : target.valueAsNumber)}
        {...props}
      />
    </Field>
  );
}
