import { formatCount } from '@procgraph/core';
import { Replace } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Field, Input } from '../../../ui/field.tsx';
import { useDraftState, useEditor } from '../editor.ts';
import { replaceInEdges } from '../graph/search.ts';

/** `getEditableKeys` gives the keys of the edges that may be changed. */
export function ReplaceText({ getEditableKeys }: { getEditableKeys(): ReadonlySet<string> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Replace} onClick={() => setOpen(true)}>
        Replace…
      </Button>
      {isOpen && <ReplaceDialog keys={getEditableKeys()} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReplaceDialog({ keys, onClose }: { keys: ReadonlySet<string>; onClose(): void }): ReactNode {
  const { draft } = useEditor();
  const [find, setFind] = useState('');
  const [replacement, setReplacement] = useState('');
  const { graph, count } = replaceInEdges(
    useDraftState(({ content }) => content.graph),
    keys,
    find,
    replacement,
  );
  return (
    <ConfirmDialog
      title="Replace text"
      description={`In the conditions, guidance and pitfalls of the ${formatCount(keys.size, 'unlocked edge')} listed.`}
      action="Replace all"
      disabled={count === 0}
      onClose={onClose}
      onConfirm={() => {
        draft.change({ graph });
        onClose();
      }}
    >
      <Field
        label="Find"
        hint={`${find && `Found in ${formatCount(count, 'place')}. `}The search is case-sensitive.`}
      >
        <Input value={find} onChange={({ target }) => setFind(target.value)} />
      </Field>
      <Field label="Replace with">
        <Input value={replacement} onChange={({ target }) => setReplacement(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}
