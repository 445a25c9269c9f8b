import { type Project, projectsApi } from '@procgraph/api';
import { GUIDANCE_MODES, hasText, isGenerative } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useApiMutation } from '../../api/use-api.ts';
import { useActiveRollout, useProject, useVersion } from '../../api/use-project.ts';
import { MODE_HINTS } from '../../components/mode-hints.ts';
import { ModelSelect } from '../../components/model-select.tsx';
import { Button } from '../../ui/button.tsx';
import { Field, Select } from '../../ui/field.tsx';
import { Section } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';

type Settings = Project['serving'];

export function ServingSettings(): ReactNode {
  const { serving, live } = useProject();
  const canaryVersion = useActiveRollout()?.version;
  const isBlank = useVersion(canaryVersion ?? live).data?.graph.edges.some(hasText) === false;
  const [edited, setEdited] = useState<Settings | null>(null);
  const { mode, guide } = edited ?? serving;
  const update = useApiMutation(projectsApi.update, {
    inlineError: true,
    onSuccess: () => {
      toast.success('Saved. It applies to new episodes.');
      setEdited(null);
    },
  });
  const saveSettings = (): void =>
    update.mutate({ body: { serving: { mode, guide: isGenerative(mode) ? guide : null } } });

  return (
    <Section
      title="Guidance"
      description={`for connected agents, from live v${live}${canaryVersion ? ` and canary v${canaryVersion}` : ''}`}
    >
      <div className="card flex flex-col gap-2 p-3">
        <div className="grid grid-cols-2 items-start gap-2">
          <Field label="Guidance mode">
            <Select
              value={mode}
              options={GUIDANCE_MODES}
              onChange={(next) => setEdited({ mode: next, guide })}
            />
          </Field>
          <Field label="Guide model">
            <ModelSelect
              label="Guide model"
              emptyLabel="None"
              disabled={!isGenerative(mode)}
              value={guide ?? undefined}
              onChange={(next) => setEdited({ mode, guide: next ?? null })}
            />
          </Field>
        </div>
        <div className="flex min-h-7 items-center gap-2">
          <p className="grow text-xs text-muted">{MODE_HINTS[mode]}</p>
          {(mode !== serving.mode || guide !== serving.guide) && (
            <Button variant="primary" busy={update.isPending} onClick={saveSettings}>
              Save
            </Button>
          )}
        </div>
        {edited && update.error && <Notice tone="bad">{update.error.message}</Notice>}
        {isBlank && mode !== 'none' && (
          <Notice>
            No edge of {canaryVersion ? `canary v${canaryVersion}` : `live v${live}`} has any text. Write some
            on the Graph screen, and publish a version that has it.
          </Notice>
        )}
      </div>
    </Section>
  );
}
