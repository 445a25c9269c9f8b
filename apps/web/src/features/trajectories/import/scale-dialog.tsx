import { scaleQuestionSchema, scaleSchema } from '@procgraph/api';
import { type ReactNode, useState } from 'react';
import { isUserError } from '../../../api/query-client.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { NumberField } from '../../../ui/field.tsx';

interface ScaleQuestion {
  min: number;
  max: number;
  message: string;
}

export function parseScaleQuestion(error: unknown): ScaleQuestion | undefined {
  if (!isUserError(error, 'invalid')) return undefined;
  const { data } = scaleQuestionSchema.safeParse(error.details);
  return data && { ...data, message: error.message };
}

interface ScaleDialogProps {
  question: ScaleQuestion;
  onScale(scale: string): void;
  onClose(): void;
}

/** The fields start empty, because the observed scores need not span their scale. */
export function ScaleDialog({ question, onScale, onClose }: ScaleDialogProps): ReactNode {
  const [min, setMin] = useState<number>();
  const [max, setMax] = useState<number>();
  const scale = `${min}..${max}`;
  return (
    <ConfirmDialog
      title="Which scale are the scores on?"
      description={<span className="wrap-anywhere">{question.message}</span>}
      action="Use this scale"
      disabled={!(Number(min) < Number(max) && scaleSchema.safeParse(scale).success)}
      onConfirm={() => onScale(scale)}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="Lowest possible"
          hint="Becomes 0%"
          step="any"
          max={question.min}
          value={min}
          onChange={setMin}
        />
        <NumberField
          label="Highest possible"
          hint="Becomes 100%"
          step="any"
          min={question.max}
          value={max}
          onChange={setMax}
        />
      </div>
    </ConfirmDialog>
  );
}
