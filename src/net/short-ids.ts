// The ids of short links and of circles.

export const ID_LENGTH = 12;

/** Relative to the game's own address, and followed by the id. */
export const SHORT_LINK_PATH = "s/";

const LEADING_ID = new RegExp(`^[a-z\\d]{${ID_LENGTH}}`);

/** Reads an id or its whole link, in any letter case and with anything stuck to its end. null if it is none. */
export function readId(text: string): string | null {
  const typed = text.normalize("NFKC").trim().toLowerCase();
  return LEADING_ID.exec(typed.replace(/^.*(\/s\/|[?&](link|circle)=)/s, ""))?.[0] ?? null;
}
