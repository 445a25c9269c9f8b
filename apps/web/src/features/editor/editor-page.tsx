import { memo, type ReactNode, useMemo, useRef } from 'react';
import { useProject } from '../../api/use-project.ts';
import type { CanvasHandle } from '../../canvas/index.ts';
import { Loaded } from '../../components/query-state.tsx';
import { useDraftStore } from '../../stores/draft.ts';
import type { DraftStore } from '../../stores/draft-store.ts';
import { useClipboard } from './actions/clipboard.ts';
import { useShortcuts } from './actions/use-shortcuts.ts';
import { AnalysisProvider } from './analysis.tsx';
import { Dialogs } from './dialogs.tsx';
import { Banners } from './drafts/banners.tsx';
import { EditorContext, useEditor } from './editor.ts';
import { FileDrop } from './file-drop.tsx';
import { GraphPane } from './graph-pane.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { Problems } from './problems.tsx';
import { Toolbar } from './toolbar.tsx';
import { useViewStore } from './use-view-store.ts';

export function EditorPage(): ReactNode {
  return <Loaded query={useDraftStore()}>{(draft) => <DraftEditor draft={draft} />}</Loaded>;
}

function DraftEditor({ draft }: { draft: DraftStore }): ReactNode {
  const project = useProject().id;
  const view = useViewStore();
  const canvas = useRef<CanvasHandle>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const editor = useMemo(() => ({ project, draft, view, canvas, filePicker }), [project, draft, view]);
  return (
    <EditorContext value={editor}>
      <Screen />
    </EditorContext>
  );
}

const Screen = memo(function Screen(): ReactNode {
  const editor = useEditor();
  useShortcuts(editor);
  useClipboard(editor);
  return (
    <AnalysisProvider>
      <div className="relative flex size-full flex-col">
        <h1 className="sr-only">Graph</h1>
        <Toolbar />
        <div className="flex min-h-0 grow max-md:flex-col">
          <div className="flex min-h-0 min-w-0 grow flex-col">
            <Banners />
            <GraphPane />
            <Problems />
          </div>
          <Inspector />
        </div>
        <FileDrop />
      </div>
      <Dialogs />
    </AnalysisProvider>
  );
});
