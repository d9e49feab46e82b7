// Deals a fixed set of tiles, as from a box of mahjong tiles, in which every face comes equally often.
import { arrange } from "./arrange.ts";
import { parseBoard } from "./board-text.ts";
import type { Deal } from "./deal.ts";
import type { Job } from "./job.ts";
import { inCells } from "./move.ts";
import { createRandom } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";

/** `shape` is board text whose tiles are all `?`, and `faces` has the symbol of each face. No tile slides. */
export function* dealingFullSet(shape: string, faces: string, seed: string, ruleset: Ruleset): Job<Deal> {
  let dealt = 0;
  const sorted = parseBoard(shape.replace(/\?/g, () => faces[dealt++ % faces.length]));
  const { board, solution } = yield* arrange(sorted, "none", createRandom(seed), ruleset);
  return { board, solution: solution.map((move) => inCells(board, move)) };
}
