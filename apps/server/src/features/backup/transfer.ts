import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Project } from '@procgraph/api';
import type { Workspace } from '../../platform/workspace.ts';
import { withArchive } from './archive.ts';
import { exportProject } from './backup.ts';
import { importProject } from './restore.ts';
import { withScratchFile } from './scratch-file.ts';

export function streamProject(workspace: Workspace, project: string): Promise<ReadableStream> {
  return withScratchFile(workspace.dataDir, async (file) => {
    exportProject(workspace, project, file);
    const content = createReadStream(file);
    // An open file stays readable after it is unlinked.
    await once(content, 'open');
    return Readable.toWeb(content) as ReadableStream;
  });
}

export function receiveProject(workspace: Workspace, content: Readable, as?: string): Promise<Project> {
  return withScratchFile(workspace.dataDir, async (file) => {
    // Keeps the request open if the disk is full, so that the error response can be sent.
    await pipeline(content.iterator({ destroyOnReturn: false }), createWriteStream(file, { mode: 0o600 }));
    return withArchive(workspace, { file, name: 'The file' }, (archive) =>
      importProject(workspace, archive, { as }),
    );
  });
}
