export { normalizeTool } from '../tools.ts';
export type { TaskColumns } from './columns.ts';
export { previewTasks, readTasks, type TaskDraft } from './read-tasks.ts';
export { readTools } from './read-tools.ts';
