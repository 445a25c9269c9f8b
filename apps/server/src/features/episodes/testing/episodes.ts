import { assertOk } from '@procgraph/api';

export function createStep(action, fields = {}) {
  return { action, input: '{}', observation: 'ok', error: null, ...fields };
}

/** `actions` is such as "find +price respond", where a plus marks a parallel call. */
export function createEpisodeRecord(task, actions, score = null, fields = {}) {
  const steps = actions
    .split(' ')
    .filter(Boolean)
    .map((name) => (name.startsWith('+') ? createStep(name.slice(1), { parallel: true }) : createStep(name)));
  return { procgraph: 1, task, steps, score, ...fields };
}

export function toJsonLines(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** A chat log with a reward, which unlike a score can be on any scale. */
export function createChatRecord(task, reward) {
  const messages = [
    { role: 'user', content: task },
    { role: 'assistant', content: 'Done.' },
  ];
  return { messages, reward };
}

/** `files` has each file's records, or its text, by name. */
export async function uploadFiles(origin, project, files, query = '') {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) {
    body.append('file', new Blob([Array.isArray(content) ? toJsonLines(content) : content]), name);
  }
  const response = await fetch(`${origin}/api/projects/${project}/imports${query}`, { method: 'POST', body });
  await assertOk(response);
  return response.json();
}
