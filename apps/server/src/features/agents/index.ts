export * from './agent.ts';
export * from './find-agent.ts';
export { stopPersistentAgents } from './persistent-agent.ts';
