import manifest from '../../../../package.json' with { type: 'json' };

/** The name and version that Procgraph reports as a client and as a server. */
export const IDENTITY = { name: manifest.name, version: manifest.version };
