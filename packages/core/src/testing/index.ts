export * from './counters.ts';
export * from './graphs.ts';
export * from './reference.ts';
