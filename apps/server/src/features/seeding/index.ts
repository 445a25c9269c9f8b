export * from './agent-tools.ts';
export * from './seed.ts';
