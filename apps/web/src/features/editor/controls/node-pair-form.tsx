import { getGraphIndex } from '@procgraph/core';
import { Plus } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { useDraftState } from '../editor.ts';
import { NodeSelect } from './graph-fields.tsx';

interface NodePairFormProps {
  /** The button's name. */
  action: string;
  firstLabel?: string;
  secondLabel: string;
  /** A fixed first node. If set, its select is not shown. */
  first?: string;
  onSubmit(first: string, second: string): void;
}

/** Picks two nodes by keyboard, for an edge or a checkpoint. */
export const NodePairForm = memo(function NodePairForm({
  action,
  firstLabel,
  secondLabel,
  first: fixedFirst,
  onSubmit,
}: NodePairFormProps): ReactNode {
  const [chosen, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const first = fixedFirst ?? chosen;
  const isReady = useDraftState(({ content }) =>
    [first, second].every((id) => getGraphIndex(content.graph).nodes.has(id)),
  );
  return (
    <form
      className="flex min-w-0 items-center gap-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        setSecond('');
        onSubmit(first, second);
      }}
    >
      {fixedFirst === undefined && (
        <NodeSelect
          className="flex-1"
          aria-label={firstLabel}
          placeholder={`${firstLabel}…`}
          value={chosen}
          onChange={setFirst}
        />
      )}
      <NodeSelect
        className="flex-1"
        aria-label={secondLabel}
        placeholder={`${secondLabel}…`}
        value={second}
        onChange={setSecond}
      />
      <SubmitButton label={action} disabled={!isReady} />
    </form>
  );
});

const SubmitButton = memo(function SubmitButton(props: { label: string; disabled: boolean }): ReactNode {
  return <IconButton type="submit" variant="secondary" icon={Plus} {...props} />;
});
