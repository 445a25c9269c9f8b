import { versionsApi } from '@procgraph/api';
import { diffGraphs, filterErrors, formatCount } from '@procgraph/core';
import { useNavigate } from '@tanstack/react-router';
import { Scale } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { toast } from 'sonner';
import { useAction } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';
import type { ElementRef } from '../../../canvas/index.ts';
import { ChangeList } from '../../../components/change-list.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field, Input } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useAnalysis } from '../analysis.tsx';
import { useDraftState, useEditor } from '../editor.ts';
import { PolicyEffects } from '../policy/policy-effects.tsx';

export function SaveDialog({ onClose }: { onClose(): void }): ReactNode {
  const { draft, view } = useEditor();
  const { base, graph } = useDraftState(({ content }) => content);
  const changes = useMemo(() => diffGraphs(base.graph, graph), [base, graph]);
  const navigate = useNavigate({ from: '/p/$project/graph' });
  const blocker = useSaveBlocker();
  const message = useDraftState((state) => state.message);
  const [focus, setFocus] = useState<ElementRef | null>(null);

  const save = useAction(
    async (_, callApi) => {
      // The server rebases its stored draft onto the new version, so the draft must be saved first.
      await draft.sync();
      const version = await callApi(versionsApi.save, {
        body: { graph, parent: base.number, message: message.trim() },
      });
      await draft.sync({ fetch: true });
      return version;
    },
    {
      inlineError: true,
      onSuccess: ({ number }) => {
        view.setState({ dialog: null, notice: null });
        draft.setMessage('');
        toast.success(`Saved v${number}`);
      },
    },
  );
  const openGateDialog = (): Promise<void> =>
    navigate({ to: '../runs', search: { launch: 'draft', message: message.trim() || undefined } });

  const disabled = save.isPending || blocker !== null;
  return (
    <Dialog
      title="Save or gate the draft"
      description="Saving makes it head at once, marked unvalidated. The gate first runs it on the validation tasks, and adopts it only if it passes."
      size="md"
      onClose={onClose}
      onSubmit={() => save.mutate(undefined)}
      error={save.error}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button icon={Scale} disabled={disabled} onClick={openGateDialog}>
            Send to the gate
          </Button>
          <Button type="submit" variant="primary" busy={save.isPending} disabled={disabled}>
            Save version
          </Button>
        </>
      }
    >
      {blocker && !save.isPending && <Notice tone="warn">{blocker}</Notice>}
      <PolicyEffects />
      <Field label="Message">
        <Input
          value={message}
          maxLength={2000}
          placeholder="What changed, and why"
          onChange={({ target }) => draft.setMessage(target.value)}
        />
      </Field>
      {changes.length > 0 && (
        <div className="card flex max-h-[50vh] min-h-0 flex-col overflow-hidden">
          <ChangeList changes={changes} focus={focus} onFocus={setFocus} />
        </div>
      )}
    </Dialog>
  );
}

/** The reason that the draft cannot be saved as a version, or null. */
function useSaveBlocker(): string | null {
  const { base, changes, problems } = useAnalysis();
  const { head } = useProject();
  const hasConflict = useDraftState(({ conflicting }) => conflicting !== null);
  const errors = filterErrors(problems);
  if (hasConflict) return 'The draft was changed elsewhere. Resolve that conflict first.';
  if (head !== base.number) return `Head has moved to v${head}. The draft must be merged with it first.`;
  if (changes.length === 0) return `The draft is the same as v${head}.`;
  if (errors.length === 0) return null;
  return [
    `Fix ${formatCount(errors.length, 'error')} first.`,
    ...errors.slice(0, 3).map(({ message }) => message),
  ].join('\n');
}
