// Searches for a way to clear a board without a reshuffle. The search is depth first, restarts when it makes little
// progress, and remembers the positions that turned out to be dead ends.
import { type Board, hasLooseTile, placesByFace, tilePlaces } from "./board.ts";
import type { Job } from "./job.ts";
import { hasDeadlock } from "./link/deadlock.ts";
import { linkRuleset } from "./link/ruleset.ts";
import type { Move } from "./move.ts";
import { createRandom, inRandomOrder, type Random } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Shift } from "./shifts.ts";

export type Verdict = { kind: "clearable"; moves: readonly Move[] } | { kind: "stuck" } | { kind: "unknown" };

/** The budget counts positions rather than time, so that the answer is the same on every machine. */
const NODE_BUDGET = 5000;

/**
 * A player waits for a hint, so its budget shrinks on large boards: positions × cells stays within this figure. That
 * lowers the budget above 400 cells, and still lets the search play a 40×40 board to its end once.
 */
const HINT_WORK = 2_000_000;

/** The search restarts once it has visited this many more positions than the board has pairs. */
const NODES_PER_RESTART = 60;

/** Up to this much is added to a move's appeal at random, so that a restart takes another way. */
const WHIM = 0.1;

/** This many moves are ranked before any others are listed. A large board with few faces has thousands, and the first ones nearly always do. */
const MOST_RANKED = 400;

function byAppeal(moves: Move[], appeal: (move: Move) => number, random: Random): Move[] {
  return moves
    .map((move) => ({ move, rank: appeal(move) + (WHIM * random(1000)) / 1000 }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ move }) => move);
}

/**
 * Yields the legal moves in a random order. They are found on demand, since listing them all is slow on a large board.
 */
function* candidates(board: Board, shift: Shift, random: Random, ruleset: Ruleset): Generator<Move, void> {
  if (ruleset.appealOn) {
    const [appeal, first] = [ruleset.appealOn(board, shift), ruleset.legalMoves(board, MOST_RANKED)];
    yield* byAppeal(first, appeal, random);
    if (first.length === MOST_RANKED) yield* byAppeal(ruleset.legalMoves(board).slice(MOST_RANKED), appeal, random);
    return;
  }
  const finder = ruleset.moveFinder(board);
  const groups = placesByFace(board);
  const safe = finder.safeMove(groups, shift);
  if (safe) {
    yield safe;
    return;
  }
  for (const first of inRandomOrder(tilePlaces(board), random)) {
    if (!hasLooseTile(board, first)) continue;
    const moves: Move[] = [];
    for (const second of groups[board.cells[first]]) {
      if (second <= first || !hasLooseTile(board, second)) continue;
      for (const move of finder.between(first, second)) moves.push(move);
    }
    yield* inRandomOrder(moves, random);
  }
}

/** Equal for two boards of one size exactly when they hold the same. */
export function positionKey({ cells, frozen }: Board): string {
  return String.fromCharCode(...cells.map((value, place) => value + 128 * frozen[place]));
}

export function* solve(
  start: Board,
  shift: Shift,
  mostNodes: number = NODE_BUDGET,
  ruleset: Ruleset = linkRuleset,
): Job<Verdict> {
  const budget = Math.min(mostNodes, ruleset.mostNodes ?? Infinity);
  const pairs = tilePlaces(start).length / 2;
  const random = createRandom("solver");
  const dead = new Set<string>();
  for (let nodes = 0; nodes < budget; ) {
    const restartAt = Math.min(budget, nodes + pairs + NODES_PER_RESTART);
    const trail = [{ board: start, pairs, untried: candidates(start, shift, random, ruleset) }];
    const moves: Move[] = [];
    while (nodes < restartAt) {
      const position = trail[trail.length - 1];
      if (position.pairs === 0) return { kind: "clearable", moves };
      const move = position.untried.next();
      if (move.done) {
        dead.add(positionKey(position.board));
        trail.pop();
        if (!moves.pop()) return { kind: "stuck" };
        continue;
      }
      const { board, blasted = [] } = ruleset.plan(position.board, move.value, shift);
      if (dead.size > 0 && dead.has(positionKey(board))) continue;
      moves.push(move.value);
      trail.push({
        board,
        pairs: position.pairs - 1 - blasted.length,
        untried: candidates(board, shift, random, ruleset),
      });
      nodes++;
      yield nodes / budget;
    }
  }
  return { kind: "unknown" };
}

/** Solves a board with the whole budget, after a quick look for a deadlock that the search might never prove. */
export function* decide(board: Board, shift: Shift, ruleset: Ruleset): Job<Verdict> {
  if (ruleset === linkRuleset && shift === "none" && hasDeadlock(board)) return { kind: "stuck" };
  return yield* solve(board, shift, NODE_BUDGET, ruleset);
}

/** So many moves of one tile are tried for a hint, each with the whole of a hint's budget. */
const MOST_MOVES_TRIED = 6;

function hintBudget({ cells }: Board): number {
  return Math.min(NODE_BUDGET, Math.floor(HINT_WORK / cells.length));
}

/** Returns a move of the tile at `place` after which the board can still be cleared, or null if it finds none. */
export function* findSafeMoveOf(
  board: Board,
  place: number,
  shift: Shift,
  ruleset: Ruleset = linkRuleset,
): Job<Move | null> {
  const moves = ruleset.legalMoves(board).filter((move) => move.includes(place));
  for (const move of moves.slice(0, MOST_MOVES_TRIED)) {
    const verdict = yield* solve(ruleset.plan(board, move, shift).board, shift, hintBudget(board), ruleset);
    if (verdict.kind === "clearable") return move;
  }
  return null;
}

/**
 * Returns a move after which the board can still be cleared. If the solver finds none, it returns any legal move, and
 * if there is no legal move, any two equal tiles.
 */
export function* findHint(board: Board, shift: Shift, ruleset: Ruleset = linkRuleset): Job<Move> {
  const verdict = yield* solve(board, shift, hintBudget(board), ruleset);
  if (verdict.kind === "clearable") return verdict.moves[0];
  const [legal] = ruleset.legalMoves(board, 1);
  if (legal) return legal;
  const [first, second] = placesByFace(board)[board.cells[tilePlaces(board)[0]]];
  return [first, second];
}
