export * from './catalog.ts';
export * from './test-connection.ts';
