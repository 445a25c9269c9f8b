export * from './errors.ts';
export * from './evolution/index.ts';
export * from './graph/index.ts';
export * from './guidance/index.ts';
export * from './random.ts';
export * from './stats/index.ts';
export * from './text.ts';
export * from './trajectory/index.ts';
