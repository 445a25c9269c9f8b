import type { ReactNode } from 'react';
import { DropZone } from '../../../ui/drop-zone.tsx';

export function TrajectoryDropZone({ onFiles }: { onFiles(files: readonly File[]): void }): ReactNode {
  return (
    <DropZone
      multiple
      label="Drop trajectory files, or choose them"
      hint="JSON or JSON Lines from OpenAI, Anthropic, Claude Code, the AI SDK, OpenTelemetry, Langfuse, LangSmith, tau-bench or ATIF. Keys are masked before anything is stored."
      className="py-10"
      onFiles={onFiles}
    />
  );
}
