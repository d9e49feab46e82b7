// Listing all moves of Classic deals, beside testing every equal pair. It runs in Node.

import { deepStrictEqual } from "node:assert";
import { CLASSIC_LEVELS } from "../../../src/modes/descriptors/classic.ts";
import { type Board, deal, legalMoves, type Pair } from "../../../src/rules/index.ts";
import { movesByEveryPair } from "../every-pair.ts";
import { type Figure, interleaved, processorMs, rounded } from "../figures.ts";

const SHAPE = new Array(9).fill("?".repeat(16)).join("/");
const DEALS = 100;
const REPEATS = 50;
const ROUNDS = 9;

export async function* moves(): AsyncGenerator<Figure> {
  for (const { kinds } of Object.values(CLASSIC_LEVELS)) {
    const boards = Array.from(
      { length: DEALS },
      (_, seed) => deal({ shape: SHAPE, kinds, shift: "none", seed: String(seed) }).board,
    );
    deepStrictEqual(
      boards.map((board) => legalMoves(board)),
      boards.map(movesByEveryPair),
    );
    const microseconds = (list: (board: Board) => Pair[]): number =>
      (1000 / DEALS / REPEATS) *
      processorMs(() => {
        for (let repeat = 0; repeat < REPEATS; repeat++) for (const board of boards) list(board);
      });
    const [own, plain] = await interleaved(ROUNDS, [
      () => microseconds(legalMoves),
      () => microseconds(movesByEveryPair),
    ]);
    const detail = `${rounded(own)} µs against ${rounded(plain)} µs`;
    yield { what: `Speed of listing moves, ${kinds} faces`, value: plain / own, unit: "×", atLeast: 5, detail };
  }
}
