// Searches for a way to clear a board without a reshuffle: depth first, with restarts and a memo of dead positions.
import { type Board, hasLooseTile, type Pair, placesByFace, tilePlaces } from "./board.ts";
import type { Job } from "./job.ts";
import { canLink, legalMoves, sightLines } from "./moves.ts";
import { planMove } from "./play.ts";
import { createRandom, inRandomOrder, type Random } from "./random.ts";
import type { Shift } from "./shifts.ts";

export type Verdict = { kind: "clearable"; moves: readonly Pair[] } | { kind: "stuck" } | { kind: "unknown" };

/** A budget in positions, not in time, keeps the answer the same on every machine. */
const NODE_BUDGET = 5000;

/** In positions × cells, since a player is waiting. It allows one whole descent on 40 × 40, and binds from 400 cells. */
const HINT_WORK = 2_000_000;

/** How far past a straight run to the end one descent may backtrack before it starts again. */
const NODES_PER_RESTART = 60;

/** The legal moves in a random order, found as they are read: listing them all is slow on a large board. */
function* candidates(board: Board, shift: Shift, random: Random): Generator<Pair, void> {
  const sight = sightLines(board);
  const groups = placesByFace(board);
  const links = (a: number, b: number): boolean =>
    hasLooseTile(board, a) && hasLooseTile(board, b) && canLink(sight, a, b);
  // Where nothing slides, a removal only opens paths, so the last two of a face never need to wait.
  const lastTwo = shift === "none" && groups.find((places) => places.length === 2 && links(places[0], places[1]));
  if (lastTwo) {
    yield [lastTwo[0], lastTwo[1]];
    return;
  }
  for (const first of inRandomOrder(tilePlaces(board), random)) {
    const partners = groups[board.cells[first]].filter((second) => second > first && links(first, second));
    for (const second of inRandomOrder(partners, random)) yield [first, second];
  }
}

function positionKey({ cells, frozen }: Board): string {
  return String.fromCharCode(...cells.map((value, place) => value + 128 * frozen[place]));
}

export function* solve(start: Board, shift: Shift, budget: number = NODE_BUDGET): Job<Verdict> {
  const pairs = tilePlaces(start).length / 2;
  const random = createRandom("solver");
  const dead = new Set<string>();
  for (let nodes = 0; nodes < budget; ) {
    const restartAt = Math.min(budget, nodes + pairs + NODES_PER_RESTART);
    const trail = [{ board: start, untried: candidates(start, shift, random) }];
    const moves: Pair[] = [];
    while (nodes < restartAt) {
      if (moves.length === pairs) return { kind: "clearable", moves };
      const position = trail[trail.length - 1];
      const move = position.untried.next();
      if (move.done) {
        dead.add(positionKey(position.board));
        trail.pop();
        if (!moves.pop()) return { kind: "stuck" };
        continue;
      }
      const { board } = planMove(position.board, move.value, shift);
      if (dead.size > 0 && dead.has(positionKey(board))) continue;
      moves.push(move.value);
      trail.push({ board, untried: candidates(board, shift, random) });
      nodes++;
      yield nodes / budget;
    }
  }
  return { kind: "unknown" };
}

/** A move that keeps the board clearable; failing a proof, any legal move; on a sealed board, any equal pair. */
export function* findHint(board: Board, shift: Shift): Job<Pair> {
  const verdict = yield* solve(board, shift, Math.min(NODE_BUDGET, Math.floor(HINT_WORK / board.cells.length)));
  if (verdict.kind === "clearable") return verdict.moves[0];
  const [legal] = legalMoves(board, 1);
  if (legal) return legal;
  const [first, second] = placesByFace(board)[board.cells[tilePlaces(board)[0]]];
  return [first, second];
}
