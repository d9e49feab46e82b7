// The short codes of rooms.

/** No two of these look alike, and without vowels they spell no word. */
export const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Reads a code as people type it, in any case, with spaces or dashes, or as the room's whole link. null if it is none. */
export function readCode(text: string): string | null {
  const typed = text.normalize("NFKC").toUpperCase();
  const code = (/ROOM=([A-Z\d-]+)/.exec(typed)?.[1] ?? typed).replace(/[\s\p{P}]/gu, "");
  return CODE.test(code) ? code : null;
}
