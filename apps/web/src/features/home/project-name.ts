const MAX_STEM_LENGTH = 56;

/**
 * Derives a valid project id from `preferredName`, which may be a file name. Adds a number if it is in
 * `existingIds`.
 */
export function generateProjectId(preferredName: string, existingIds: readonly string[]): string {
  const words = preferredName
    .normalize()
    .replace(/(\.[a-z]+)+$/i, '')
    .match(/[\p{L}\p{N}_]+/gu) ?? ['project'];
  const stem = [...words.join('-')].slice(0, MAX_STEM_LENGTH).join('');
  let name = stem;
  for (let number = 2; existingIds.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
