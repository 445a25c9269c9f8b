import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Loading } from '../ui/states.tsx';
import { useDebounced } from '../ui/use-debounced.ts';
import { ErrorState } from './query-state.tsx';

const SHOW_DELAY_MS = 400;

interface PendingDialogProps {
  title: string;
  error: Error | null;
  onClose(): void;
}

/** A placeholder for a dialog whose data is loading or failed to load. It appears after a delay, to avoid flicker. */
export function PendingDialog({ error, ...props }: PendingDialogProps): ReactNode {
  const isSlow = useDebounced(true, SHOW_DELAY_MS, false);
  return isSlow && <Dialog {...props}>{error ? <ErrorState error={error} /> : <Loading />}</Dialog>;
}
