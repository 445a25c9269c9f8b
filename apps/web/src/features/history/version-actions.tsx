import { getUrl, versionsApi } from '@procgraph/api';
import { GRAPH_FILES } from '@procgraph/formats/graph-files';
import { Download, Gauge, Rocket, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useProject } from '../../api/use-project.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { ScreenLink } from '../../components/links.tsx';
import { PublishDialog } from '../../components/project/publish-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { Notice } from '../../ui/notice.tsx';

export function VersionActions({ number }: { number: number }): ReactNode {
  const { id: project, head, live } = useProject();
  // Captured when a dialog opens, because a run may move head and so change the displayed version.
  const [dialog, setDialog] = useState<{ action: 'publish' | 'roll back'; version: number } | null>(null);
  const closeDialog = (): void => setDialog(null);
  return (
    <>
      <ScreenLink screen="runs" search={{ launch: 'experiment', version: number }} variant="secondary">
        <Gauge /> Evaluate
      </ScreenLink>
      <Menu align="end" trigger={<Button icon={Download}>Export</Button>}>
        {Object.entries(GRAPH_FILES).map(([format, { name }]) => (
          <MenuItem
            key={format}
            download={getUrl(versionsApi.export, { project, version: number, query: { format } })}
          >
            {name}
          </MenuItem>
        ))}
      </Menu>
      {number !== head && (
        <Button icon={Undo2} onClick={() => setDialog({ action: 'roll back', version: number })}>
          Roll back to v{number}
        </Button>
      )}
      {number !== live && (
        <Button icon={Rocket} onClick={() => setDialog({ action: 'publish', version: number })}>
          Publish v{number}
        </Button>
      )}
      {dialog?.action === 'publish' && <PublishDialog version={dialog.version} onClose={closeDialog} />}
      {dialog?.action === 'roll back' && <RollBackDialog version={dialog.version} onClose={closeDialog} />}
    </>
  );
}

function RollBackDialog({ version, onClose }: { version: number; onClose(): void }): ReactNode {
  const { head, live } = useProject();
  return (
    <ActionDialog
      title={`Roll back to v${version}?`}
      description={`Edits and runs will start from v${version}. No version is deleted, so you can return to v${head}.`}
      action="Roll back"
      onConfirm={(callApi) => callApi(versionsApi.rollBack, { body: { version } })}
      describeResult={() => `Head is v${version}`}
      onClose={onClose}
    >
      {live !== version && <Notice>Connected agents keep getting v{live} until you publish.</Notice>}
    </ActionDialog>
  );
}
