// A list of word pairs, as links, settings and rooms carry it, and its limits.

import * as v from "valibot";
import { InputError, MAX_GAME_FACES } from "../rules/index.ts";
import { textFits } from "./names.ts";
import { checkWhole, oneTo } from "./schemas/basics.ts";

export type WordPair = readonly [string, string];

/** `list` has a line for each pair, with a tab between its two texts. Each deal takes `pairs` of the lines. */
export type WordSet = Readonly<{ list: string; pairs: number }>;

export const MIN_WORD_PAIRS = 2;
/** In characters as a reader counts them. */
export const MAX_WORD_LENGTH = 40;
/** A list of this size fits a room's message of 4 kB, and its link stays under the 8 kB that proxies commonly allow. */
export const MAX_LIST_BYTES = 2500;

export function listText(pairs: readonly WordPair[]): string {
  return pairs.map((pair) => pair.join("\t")).join("\n");
}

/** The size is that of the list in a JSON message, where a tab or a quotation mark takes two bytes. */
export function listFits(list: string): boolean {
  return list.length <= MAX_LIST_BYTES && new TextEncoder().encode(JSON.stringify(list)).length <= MAX_LIST_BYTES;
}

export function isWordPair(texts: unknown): texts is WordPair {
  const isText = (text: unknown): boolean =>
    typeof text === "string" && /^\S/.test(text) && !/\p{Cc}/u.test(text) && textFits(text, MAX_WORD_LENGTH);
  return Array.isArray(texts) && texts.length === 2 && texts.every(isText);
}

/** Throws an InputError that names the fault. A link that was typed by hand may have commas for tabs. */
export function pairsIn(list: string): WordPair[] {
  const lines = list.trim().split("\n");
  if (!listFits(list) || lines.length < MIN_WORD_PAIRS)
    throw new InputError({ code: "wordListSize", limit: MAX_LIST_BYTES });
  return lines.map((line, index) => {
    const texts = line.split(line.includes("\t") ? "\t" : ",").map((text) => text.trim());
    if (isWordPair(texts)) return texts;
    throw new InputError({ code: "badWordPair", row: index + 1, limit: MAX_WORD_LENGTH });
  });
}

export const wordSetSchema: v.GenericSchema<unknown, WordSet> = v.pipe(
  v.object({ list: v.string(), pairs: oneTo(MAX_GAME_FACES) }),
  checkWhole(({ list, pairs }) => pairs >= MIN_WORD_PAIRS && pairs <= pairsIn(list).length),
);

/**
 * For each pair, the index of the face that it shares with others. Two tiles that read the same must be
 * interchangeable, so pairs that have a text in common, directly or through others, all get one face.
 */
export function sharedFaces(pairs: readonly WordPair[]): number[] {
  let faces = pairs.map((_, index) => index);
  const texts = pairs.flat();
  texts.forEach((text, index) => {
    const [own, earlier] = [faces[index >> 1], faces[texts.indexOf(text) >> 1]];
    faces = faces.map((face) => (face === own ? earlier : face));
  });
  return faces;
}
