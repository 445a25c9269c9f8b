import { isRecord } from '../../fields.ts';
import type { JsonObject } from '../values.ts';

/** A request and its response, whether the record is the request itself or a log entry around both. */
export function getExchange(record: JsonObject): { request: JsonObject; response: JsonObject } {
  const request = [
    record.responses_create_params,
    record.request,
    record.params,
    record.body,
    record.input,
  ].find(isRecord);
  const response = [record.response, record.output].find(isRecord);
  return { request: unwrapBody(request ?? record), response: unwrapBody(response ?? record) };
}

function unwrapBody(message: JsonObject): JsonObject {
  // Bedrock's invocation log names the bodies differently.
  return [message.body, message.inputBodyJson, message.outputBodyJson].find(isRecord) ?? message;
}
