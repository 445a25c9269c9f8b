import { Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useProject } from '../api/use-project.ts';
import { PublishDialog } from '../components/project/publish-dialog.tsx';
import { Button } from '../ui/button.tsx';

export function PublishControls(): ReactNode {
  const { head, live } = useProject();
  // Captured when the dialog opens, because a run may move head while it is open.
  const [version, setVersion] = useState<number | null>(null);
  return (
    <>
      <p
        className="px-1 whitespace-nowrap text-muted tabular-nums max-sm:hidden"
        title="Edits and runs start from head. Connected agents are guided by live."
      >
        head <b className="font-medium text-ink">v{head}</b> · live{' '}
        <b className="font-medium text-ink">v{live}</b>
      </p>
      <Button icon={Rocket} disabled={head === live} onClick={() => setVersion(head)}>
        Publish
      </Button>
      {version !== null && <PublishDialog version={version} onClose={() => setVersion(null)} />}
    </>
  );
}
