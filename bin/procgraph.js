#!/usr/bin/env node
const MIN_NODE_VERSION = 26;

// The imports are dynamic, so that an older Node reaches this check before it parses newer syntax.
if (Number.parseInt(process.versions.node, 10) < MIN_NODE_VERSION) {
  console.error(
    `Procgraph requires Node ${MIN_NODE_VERSION} or later, but this is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
(await import('node:module')).enableCompileCache();
await import('../dist/server/main.cjs');
