import { computeLayout } from './layout.ts';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(computeLayout(JSON.parse(data))));
