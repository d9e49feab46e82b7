// Writes a link's query, and reads an address as it arrives from a chat, a mail or a keyboard.

import { InputError } from "../rules/index.ts";
import { readPlan } from "./plans.ts";

/** New links end with this value, which nothing reads, so whatever gets stuck to their end does no harm. */
export const LINK_END = "&end=1";

export const REPLAY_FRAGMENT = "#replay=";

export type Address = Readonly<{
  /** Names are in lower case, and so are all values but those in `CASE_MATTERS`. */
  query: URLSearchParams;
  /** The fragment if it holds a replay, or else an empty string. */
  replay: string;
  /** Punctuation that was kept as the end of the seed, although it may belong to the text around the link. */
  doubtfulEnd: string;
}>;

const CASE_MATTERS = ["seed", "board", "words", "by"];

/** What a sentence leaves behind a link: punctuation, or in Chinese, which has no spaces, the next clause too. */
const STRAY_END = /[\s.,;:!?)\]}>"'*…”’]*(?:[。，、；：！？）】》」』].*)?$/s;

/** The seeds that the first release made by itself: a day's, or a time and a random number in base 36. */
const GENERATED_SEED = /^(daily \d{4}-\d\d-\d\d|(\d )?(?=.*\d)[mn][\da-z]{11,14})$/;

/** A seed from a server: the second of its making, a random part and a signature. */
export const SERVER_SEED = /^s[\da-z]{1,8}-[\da-f]{6}-[\da-f]{12}$/;

/** Longer than any stray end but a clause. It bounds the work that a long value can cause. */
const MAX_STRAY_LENGTH = 100;

export function linkQuery(values: Readonly<Record<string, string>>): string {
  return `?${new URLSearchParams(values)}${LINK_END}`;
}

function strayEndOf(value: string): string {
  return STRAY_END.exec(value.slice(-MAX_STRAY_LENGTH))?.[0] ?? "";
}

function withoutStrayEnd(value: string): string {
  return value.slice(0, value.length - strayEndOf(value).length);
}

function isPlan(fields: Record<string, string>): boolean {
  try {
    readPlan(fields);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * A board or an ice map may really end in punctuation, so it loses only as much as it must to be valid.
 * It never loses a `?`, which is a tile. If nothing helps it stays whole, and its fault is named later.
 */
function mendedGrid(name: string, text: string, others: Record<string, string>): string {
  const stray = strayEndOf(text).replace(/^.*\?/, "");
  const shortened = Array.from({ length: stray.length + 1 }, (_, cut) => text.slice(0, text.length - cut));
  const withoutAnchor = text.replace(/#[a-z_][\w=-]+$/, "");
  return [...shortened, withoutAnchor].find((grid) => isPlan({ ...others, [name]: grid })) ?? text;
}

/** Any text is a seed, so it is mended only where the rest is one that the game made. */
function mendedSeed(seed: string): string {
  const trimmed = withoutStrayEnd(seed);
  return GENERATED_SEED.test(trimmed) || SERVER_SEED.test(trimmed) ? trimmed : seed;
}

function mendedValue(name: string, value: string, others: Record<string, string>): string {
  if (name === "seed") return mendedSeed(value);
  if (name === "board" || name === "ice") return mendedGrid(name, value, others);
  // Anything but a plain word or number is wrong anyway, and should be quoted as it came.
  return /^[\w-]+$/.test(withoutStrayEnd(value)) ? withoutStrayEnd(value) : value;
}

/** `text` is a whole address, or one from its `?` or `#` on. */
export function readAddress(text: string): Address {
  const [beforeReplay, packed] = text.split(/#replay=/i);
  const search = beforeReplay
    .replace(/^[^?#]*/, "")
    .replace(/&(amp(;|%3B)|#38;)+/gi, "&")
    // A browser takes a wall that was not escaped for the start of the fragment.
    .replace(/^([^#]*?[?&]board=)([^&]*)/i, (_, before, board) => before + board.replaceAll("#", "%23"))
    .replace(/#.*/s, "");
  const query = new URLSearchParams();
  let doubtfulEnd = "";
  // Chat apps add their own query, such as `?from=singlemessage`, without looking for one that is there.
  for (const part of search.split(/\?(?=\w+=)/)) {
    // The game has always escaped its brackets, so one that closes nothing is not part of the link.
    const pairs = [...new URLSearchParams(part.replace(/(=[^&([]*?)[)\]](?!\w)[^&]*$/, "$1"))];
    pairs.forEach(([typedName, typedValue], index) => {
      const name = typedName.toLowerCase();
      const value = CASE_MATTERS.includes(name) ? typedValue : typedValue.toLowerCase();
      const isLast = index === pairs.length - 1;
      const meant = isLast ? mendedValue(name, value, Object.fromEntries(query)) : value;
      query.append(name, meant);
      if (isLast && name === "seed") doubtfulEnd = strayEndOf(meant);
    });
  }
  return { query, replay: packed === undefined ? "" : REPLAY_FRAGMENT + packed, doubtfulEnd };
}

/** The query of an address with only some of its values, written so that it is read back as the same values. */
export function keptQuery(text: string, keeps: (name: string) => boolean): string {
  const kept = new URLSearchParams([...readAddress(text).query].filter(([name]) => name !== "end" && keeps(name)));
  return String(kept) && `?${kept}${kept.has("seed") ? LINK_END : ""}`;
}
