export * from './refiner.ts';
export * from './verdict.ts';
