import { EDGE_TEXTS, formatEdgeName, type GraphEdge, getEdgeKey } from '@procgraph/core';
import { Lock, Trash2 } from 'lucide-react';
import { memo, type ReactNode, type Ref } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { removeSelection, revealElement } from '../actions/drawing.ts';
import { EdgeTextArea, formatConstant, RelationSelect } from '../controls/graph-fields.tsx';
import { useEditor } from '../editor.ts';

interface EdgeRowProps {
  ref: Ref<HTMLTableRowElement>;
  index: number;
  edge: GraphEdge;
  isLocked: boolean;
  isSelected: boolean;
}

export const EdgeRow = memo(function EdgeRow({
  ref,
  index,
  edge,
  isLocked,
  isSelected,
}: EdgeRowProps): ReactNode {
  const editor = useEditor();
  const [key, name] = [getEdgeKey(edge), formatEdgeName(edge)];
  const selectEdge = (): void => {
    if (!isSelected) revealElement(editor, { kind: 'edge', key });
  };
  const renderNodeButton = (id: string): ReactNode => (
    <button
      type="button"
      className="cursor-pointer text-left wrap-anywhere hover:underline"
      onClick={() => revealElement(editor, { kind: 'node', key: id })}
    >
      {id}
    </button>
  );
  return (
    <tr ref={ref} data-index={index} aria-rowindex={index + 2} aria-current={isSelected}>
      <th scope="row">
        {renderNodeButton(edge.source)} <span className="text-muted">→</span> {renderNodeButton(edge.target)}
        <RelationSelect
          edge={edge}
          aria-label={`Relation of ${name}`}
          disabled={isLocked}
          // A new relation changes the row's key, and the remount drops the focus.
          autoFocus={isSelected && document.activeElement?.matches('tr select')}
          className="mt-1 font-normal"
        />
      </th>
      {EDGE_TEXTS.map((field) => (
        // The cell needs an explicit height, so that the text area's percentage height resolves.
        <td key={field} className="h-px px-1">
          <EdgeTextArea
            edge={edge}
            field={field}
            aria-label={`${formatConstant(field)} of ${name}`}
            placeholder=""
            readOnly={isLocked}
            className="block min-h-full!"
            onFocus={selectEdge}
          />
        </td>
      ))}
      <td className="px-1">
        <IconButton
          icon={isLocked ? Lock : Trash2}
          label={isLocked ? 'Locked' : `Delete ${name}`}
          disabled={isLocked}
          onClick={() => removeSelection(editor, { nodes: [], edges: [key] })}
        />
      </td>
    </tr>
  );
});
