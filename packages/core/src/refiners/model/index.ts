export * from './model-refiner.ts';
export * from './request-edits.ts';
