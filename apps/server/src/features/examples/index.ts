export * from './init-project.ts';
