/** No status code marks this error, so it is recognized by the wording of the major providers and servers. */
const OVERFLOW_PATTERN =
  /context[ _-](length|window|size)|(prompt|input) is too long|too many (input )?tokens|input token count|maximum (prompt|model) length/i;

export function isContextOverflow(status: number | undefined, responseBody: string): boolean {
  return status === 413 || ((status === 400 || status === 422) && OVERFLOW_PATTERN.test(responseBody));
}
