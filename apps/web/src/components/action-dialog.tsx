import type { ComponentProps, ReactNode } from 'react';
import { toast } from 'sonner';
import { type ApiCaller, useAction } from '../api/use-api.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';

interface ActionDialogProps<Result> extends Omit<ComponentProps<typeof ConfirmDialog>, 'busy' | 'onConfirm'> {
  onConfirm(callApi: ApiCaller): Promise<Result>;
  /** The text of a toast that reports success. */
  describeResult?(result: Result): string;
  onSuccess?(result: Result): void;
}

/** Confirms a change to the server's data. It closes when `onConfirm` resolves, and shows the error otherwise. */
export function ActionDialog<Result>({
  onConfirm,
  describeResult,
  onSuccess,
  error,
  ...props
}: ActionDialogProps<Result>): ReactNode {
  const action = useAction<void, Result>((_, callApi) => onConfirm(callApi), {
    inlineError: true,
    onSuccess: (result) => {
      if (describeResult) toast.success(describeResult(result));
      props.onClose();
      onSuccess?.(result);
    },
  });
  return (
    <ConfirmDialog
      {...props}
      busy={action.isPending}
      error={action.error ?? error}
      onConfirm={action.mutate}
    />
  );
}
