import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

const DOWNLOAD = 'playwright install chromium';
const DEBIAN = 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core';

// As root, in a container, the system's package also brings the libraries that a download would lack.
for (const command of process.getuid?.() === 0 ? [DEBIAN, DOWNLOAD] : [DOWNLOAD]) {
  if (!findChromium()) spawnSync(command, { shell: true, stdio: 'inherit' });
}
if (!findChromium())
  throw new Error('No Chromium was found or could be installed. Install one, or set CHROMIUM_PATH.');
