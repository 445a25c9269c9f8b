import {
  createEpisodeRecord,
  createStep,
  uploadFiles,
} from '../apps/server/src/features/episodes/testing/episodes.ts';
import { buildChainGraph } from '../packages/core/src/testing/graphs.ts';

export { createChatRecord, toJsonLines } from '../apps/server/src/features/episodes/testing/episodes.ts';
export { createEpisodeRecord, createStep };

export const SHOP = buildChainGraph('Start find confirm pay End', 'find help End');

/** Those that confirm succeed, those that pay at once fail, and one calls a tool that the graph lacks. */
export const ORDERS = [
  ...Array.from({ length: 12 }, (_, index) =>
    createEpisodeRecord(`Careful order ${index}`, 'find respond confirm pay', 1),
  ),
  ...Array.from({ length: 8 }, (_, index) => createEpisodeRecord(`Hasty order ${index}`, 'find pay', 0)),
  createEpisodeRecord('我要退款 <b>now</b>', 'find refund lookup'),
];

/** Creates the project "shop". Its episodes get the ids from 1 on. */
export async function createShop(app, records, fields = { graph: SHOP }) {
  await app.callApi('POST', '/api/projects', { id: 'shop', ...fields });
  if (records.length > 0) await uploadFiles(app.url, 'shop', { 'orders.jsonl': records });
}

export function createUploadFile(name, text) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}
