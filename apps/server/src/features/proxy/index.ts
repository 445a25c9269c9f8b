export * from './forward/send-request.ts';
export * from './proxy.ts';
