import { formatCount, mergeGraphs } from '@procgraph/core';
import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { mergeContent } from '../../../stores/draft-content.ts';
import type { DraftState } from '../../../stores/draft-store.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useAnalysis } from '../analysis.tsx';
import { useDraftState, useEditor, useView } from '../editor.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { useHead } from './use-head.ts';

export function Banners(): ReactNode {
  const { draft, view } = useEditor();
  const notice = useView((state) => state.notice);
  const conflicting = useDraftState((state) => state.conflicting);
  const failure = useDraftState((state) => (state.content === state.saved ? null : state.failure));
  const dismiss = <IconButton icon={X} label="Dismiss" onClick={() => view.setState({ notice: null })} />;
  return (
    <div aria-live="polite" className="shrink-0 *:rounded-none *:border-b">
      {failure && (
        <Notice tone="warn" action={<Button onClick={() => draft.sync()}>Try again</Button>}>
          The draft is not saved. {failure} Your edits are kept in this browser until it is.
        </Notice>
      )}
      {conflicting ? <TabConflict conflicting={conflicting} /> : <HeadConflict />}
      {notice && (
        <Notice tone={notice.tone} action={dismiss}>
          {notice.text}
        </Notice>
      )}
    </div>
  );
}

function TabConflict({ conflicting }: { conflicting: NonNullable<DraftState['conflicting']> }): ReactNode {
  const { draft } = useEditor();
  const { saved, content } = useDraftState(({ saved, content }) => ({ saved, content }));
  const { conflicts } = mergeContent(saved, content, conflicting.content);
  return (
    <Conflict
      title="The draft was changed elsewhere"
      names={{ mine: 'This tab', theirs: 'The saved draft' }}
      conflicts={conflicts}
      onResolve={(choices) => draft.resolveConflict(choices)}
    />
  );
}

/** Without a conflict there is nothing to show: the server merges the draft onto `head` by itself. */
function HeadConflict(): ReactNode {
  const { draft } = useEditor();
  const { base, graph } = useAnalysis();
  const { head } = useHead();
  if (!head || head.number === base.number) return null;
  const { conflicts } = mergeGraphs(base.graph, graph, head.graph);
  if (conflicts.length === 0) return null;
  return (
    <Conflict
      title={`Head moved to v${head.number} under this draft`}
      names={{ mine: 'The draft', theirs: `v${head.number}` }}
      conflicts={conflicts}
      onResolve={(choices) => {
        const merged = mergeGraphs(base.graph, draft.content.graph, head.graph, choices);
        draft.change({ base: head, graph: merged.graph });
      }}
    />
  );
}

function Conflict(props: Omit<ComponentProps<typeof ConflictDialog>, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Notice tone="warn" action={<Button onClick={() => setOpen(true)}>Resolve…</Button>}>
      {props.title}, with {formatCount(props.conflicts.length, 'conflict')}. Nothing has been overwritten.
      {isOpen && <ConflictDialog {...props} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
