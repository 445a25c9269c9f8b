export * from './arms.ts';
export * from './compare-arms.ts';
