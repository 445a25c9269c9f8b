import type { ReactNode } from 'react';
import { DiscardDialog } from './drafts/discard-dialog.tsx';
import { PendingGraphDialog } from './drafts/pending-graph-dialog.tsx';
import { RemovedFieldDialog } from './drafts/removed-field.tsx';
import { ReopenedCandidate } from './drafts/reopened-candidate.tsx';
import { SaveDialog } from './drafts/save-dialog.tsx';
import { useDraftState, useEditor, useView } from './editor.ts';
import { Palette } from './palette.tsx';
import { SeedDialog } from './seeding/seed-dialog.tsx';
import { ShortcutSheet } from './shortcut-sheet.tsx';

const DIALOGS = { palette: Palette, shortcuts: ShortcutSheet, save: SaveDialog, discard: DiscardDialog };

/** No dialog is loaded lazily, because a failed chunk load while the server is down would crash the screen. */
export function Dialogs(): ReactNode {
  const { view } = useEditor();
  const OpenDialog = useView(({ dialog }) => dialog && DIALOGS[dialog]);
  const seed = useView((state) => state.seed);
  const pendingGraph = useDraftState((state) => state.pendingGraph);
  return (
    <>
      {OpenDialog && <OpenDialog onClose={() => view.setState({ dialog: null })} />}
      {seed && <SeedDialog source={seed} />}
      <ReopenedCandidate />
      {pendingGraph && <PendingGraphDialog pendingGraph={pendingGraph} />}
      <RemovedFieldDialog />
    </>
  );
}
