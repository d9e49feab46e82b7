// Boards whose tiles show word pairs: their shape, their link, and which text goes on which tile.

import type { BoardPlan, Deal } from "../model/game.ts";
import { pairsIn, sharedFaces, type WordSet } from "../model/word-pairs.ts";
import { createRandom, FACE_SYMBOLS, shuffled } from "../rules/index.ts";

/** A rectangle that is wider than it is high, with one pair of each face. Spare cells are a gap in its middle. */
export function wordPlan(pairs: number, time: number): BoardPlan {
  const rows = Math.round(Math.sqrt(1.25 * pairs));
  const cols = Math.ceil((2 * pairs) / rows);
  const half = "?".repeat(pairs);
  const cells = half.padEnd(rows * cols - pairs, ".") + half;
  const shape = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)).join("\n");
  return { shape, ice: "", kinds: pairs, time, shift: "none" };
}

export function wordsLink({ list, pairs }: WordSet, time: number): Record<string, string> {
  return { mode: "words", words: list, pairs: `${pairs}`, time: `${time}` };
}

/** Puts a line of the list on each face of a board that was dealt from `wordPlan`. */
export function dealWords(dealt: string, set: WordSet, seed: string): Pick<Deal, "board" | "words"> {
  const random = createRandom(`${seed} words`);
  const pairs = shuffled(pairsIn(set.list), random).slice(0, set.pairs);
  const faces = sharedFaces(pairs);
  const unplaced = pairs.map((_, line) => shuffled([2 * line, 2 * line + 1], random));
  const order: number[] = [];
  // Joining faces only adds moves, so the deal's solution still clears the board.
  const board = dealt.replace(/\w/g, (symbol) => {
    const line = FACE_SYMBOLS.indexOf(symbol);
    order.push(...unplaced[line].splice(0, 1));
    return FACE_SYMBOLS[faces[line]];
  });
  return { board, words: { pairs, order } };
}
