import type { ReactNode } from 'react';
import { ScreenLink } from '../../../components/links.tsx';
import { TrajectoryDropZone } from './trajectory-drop-zone.tsx';

export function FirstImport({ onFiles }: { onFiles(files: readonly File[]): void }): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-xl flex-col gap-4 p-6 text-center">
      <div>
        <h2 className="text-base font-semibold">No episodes yet</h2>
        <p className="text-muted">
          Import your agent's logs to see which steps go with low scores. No model is needed.
        </p>
      </div>
      <TrajectoryDropZone onFiles={onFiles} />
      <p className="text-muted">
        Or <ScreenLink screen="connect">connect an agent</ScreenLink>, and its episodes appear here as they
        happen.
      </p>
    </div>
  );
}
