import { clsx } from 'clsx';
import { type LucideIcon, X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

const WIDTHS = { sm: 'max-w-md', md: 'max-w-2xl', lg: 'max-w-4xl', xl: 'max-w-6xl' };

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  onClose(): void;
  /** Renders the body as a form, submitted by Enter or a `type="submit"` button. */
  onSubmit?(): void;
  /** Shown above the footer. */
  error?: Error | null;
  footer?: ReactNode;
  children?: ReactNode;
}

/** Open while mounted, so its state resets each time it opens. */
export function Dialog({
  title,
  description,
  size = 'sm',
  onClose,
  onSubmit,
  error,
  footer,
  children,
}: DialogProps): ReactNode {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(document.activeElement);
  const Body = onSubmit ? 'form' : 'div';
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Anchored at the top, so that fields do not move as it grows. The top margin shrinks for a tall dialog. */}
        <Radix.Overlay className="fixed inset-0 z-40 flex flex-col items-center bg-scrim p-2 sm:p-5 before:h-[12vh]">
          <Radix.Content
            {...(!description && { 'aria-describedby': undefined })}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            // A click outside must not discard form input.
            onInteractOutside={(event) => onSubmit && event.preventDefault()}
            className={clsx(
              'relative flex max-h-full w-full shrink-0 flex-col rounded-xl border bg-surface shadow-2xl outline-none',
              WIDTHS[size],
            )}
          >
            <div className="px-5 pt-4 pb-3">
              <Radix.Title className="pr-7 text-[15px] font-semibold wrap-anywhere">{title}</Radix.Title>
              {description && (
                <Radix.Description className="mt-1 text-pretty text-muted">{description}</Radix.Description>
              )}
            </div>
            <Body
              className="flex min-h-0 flex-col"
              onSubmit={(event) => {
                event.preventDefault();
                event.stopPropagation();
                onSubmit?.();
              }}
            >
              {children && (
                <div className="flex min-h-0 flex-col gap-3 overflow-auto px-5 pt-1 pb-5">{children}</div>
              )}
              {error && (
                <Notice tone="bad" className="mx-5 mb-3">
                  {error.message}
                </Notice>
              )}
              {footer && (
                <div className="flex items-center justify-end gap-2 border-t max-sm:flex-wrap px-5 py-3">
                  {footer}
                </div>
              )}
            </Body>
            <Radix.Close
              aria-label="Close"
              className="absolute top-3 right-3 cursor-pointer rounded-md p-1.5 text-muted hover:bg-raised"
            >
              <X className="size-4" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'onSubmit'> {
  /** The confirming button's text: a verb. */
  action: string;
  icon?: LucideIcon;
  /** Replaces the Cancel label, for an action that itself cancels something. */
  dismiss?: string;
  onConfirm(): void;
  danger?: boolean;
  busy?: boolean;
  disabled?: boolean;
}

/** A question or a short form, with Cancel and one action. `footer` goes before them. */
export function ConfirmDialog({
  action,
  icon,
  dismiss = 'Cancel',
  onConfirm,
  danger,
  busy,
  disabled,
  ...props
}: ConfirmDialogProps): ReactNode {
  const footer = (
    <>
      {props.footer}
      <Button onClick={props.onClose}>{dismiss}</Button>
      <Button
        type="submit"
        variant={danger ? 'danger' : 'primary'}
        icon={icon}
        busy={busy}
        disabled={disabled}
      >
        {action}
      </Button>
    </>
  );
  return <Dialog {...props} onSubmit={onConfirm} footer={footer} />;
}
