import {
  assertOk,
  type Endpoint,
  getUrl,
  type ImportReport,
  type RequestOf,
  type ResponseOf,
  trajectoriesApi,
} from '@procgraph/api';
import { parseOrThrow } from '@procgraph/core';

interface UploadOptions {
  /** `fraction` is from 0 to 1. The server reads the body as it stores it, so this is also the import's progress. */
  onProgress?(fraction: number): void;
  signal?: AbortSignal;
}

/** Calls an endpoint whose body is files. They stream from disk, so they can be of any size. */
export async function uploadFiles<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E>,
  body: File | FormData,
  { onProgress, signal }: UploadOptions = {},
): Promise<ResponseOf<E>> {
  // `fetch` does not report upload progress.
  const response = await new Promise<Response>((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    xhr.onload = () => resolve(new Response(xhr.responseText, { status: xhr.status }));
    xhr.onerror = () =>
      reject(new Error('The upload failed: the connection closed or a file could not be read.'));
    xhr.onabort = () => reject(signal?.reason);
    signal?.addEventListener('abort', () => xhr.abort());
    xhr.open(endpoint.method, getUrl(endpoint, request));
    xhr.send(body);
  });
  await assertOk(response);
  return parseOrThrow<E['response']>(endpoint.response, await response.json(), 'The upload response');
}

/**
 * Imports all files or none. Pass `scale`, such as `1..5`, after an error whose details match
 * `scaleQuestionSchema`.
 */
export function uploadTrajectories(
  project: string,
  files: readonly File[],
  { scale, ...options }: UploadOptions & { scale?: string } = {},
): Promise<ImportReport> {
  const form = new FormData();
  for (const file of files) form.append('file', file);
  return uploadFiles(trajectoriesApi.import, { project, query: { scale } }, form, options);
}
