// The limit on a name or another short text that a player types.

export const MAX_NAME_LENGTH = 24;

/** One character can be built of many code units, so those have a limit too. */
const MAX_NAME_UNITS = 400;

/** Counts characters as a reader does: a flag or an accented letter is one. */
function nameLength(name: string): number {
  return [...new Intl.Segmenter().segment(name)].length;
}

export function textFits(text: string, most: number): boolean {
  return text.length <= most || (text.length <= MAX_NAME_UNITS && nameLength(text) <= most);
}

export function nameFits(name: string): boolean {
  return textFits(name, MAX_NAME_LENGTH);
}
