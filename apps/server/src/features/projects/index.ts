export * from './drafts.ts';
export * from './policy.ts';
export * from './projects.ts';
export * from './queries/audit.ts';
export * from './queries/projects.ts';
export * from './queries/versions.ts';
export * from './versions.ts';
