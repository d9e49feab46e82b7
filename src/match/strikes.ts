// Makes up an attack for the board that it is sent to.
import type { Attack } from "../model/events.ts";
import type { Strike } from "../model/versus.ts";
import { type Board, cellAt, createRandom, EMPTY, FACE_SYMBOLS, facesOn, pick, shuffled } from "../rules/index.ts";

const OBSTACLE_PAIRS = 2;

export function strikeOn(board: Board, attack: Attack, seed: string): Strike {
  const random = createRandom(seed);
  const empty = [...board.cells.keys()].filter((place) => board.cells[place] === EMPTY);
  const cells = shuffled(empty, random).map((place) => cellAt(board, place));
  const count = attack === "obstacle" ? Math.min(OBSTACLE_PAIRS, Math.floor(cells.length / 2)) : 0;
  const pairs = Array.from({ length: count }, (_, pair): Strike["pairs"][number] => ({
    face: FACE_SYMBOLS[pick(facesOn(board), random)],
    cells: [cells[2 * pair], cells[2 * pair + 1]],
  }));
  return { attack, pairs };
}
