// The link rule as a ruleset: two equal tiles are removed when a path with at most two turns joins them.
import { type Board, cellAt, hasLooseTile } from "../board.ts";
import { type Move, planMove } from "../move.ts";
import type { Gesture, Link, MoveFinder, Ruleset } from "../ruleset.ts";
import type { Shift } from "../shifts.ts";
import { canLink, legalMoves, rescan, type Sight, sightLines } from "./legality.ts";
import { findLink, findObstruction } from "./paths.ts";
import { regionsOf } from "./regions.ts";
import { countTurns } from "./turns.ts";

/** Most pairs don't link, so they share one empty list. */
const NO_MOVES: readonly Move[] = [];

class LinkFinder implements MoveFinder {
  private board: Board;
  private readonly sight: Sight;

  constructor(board: Board) {
    this.board = board;
    this.sight = sightLines(board);
  }

  between(first: number, second: number): readonly Move[] {
    return canLink(this.sight, first, second) ? [[first, second]] : NO_MOVES;
  }

  turns([first, second]: Move): number {
    return countTurns(this.sight, first, second);
  }

  /**
   * When no tile slides, a removal can only open paths, so the last two tiles of a face may go as soon as they link.
   */
  safeMove(groups: readonly (readonly number[])[], shift: Shift): Move | null {
    if (shift !== "none") return null;
    for (const places of groups) {
      if (places.length !== 2) continue;
      const [first, second] = places;
      const loose = hasLooseTile(this.board, first) && hasLooseTile(this.board, second);
      if (loose && canLink(this.sight, first, second)) return [first, second];
    }
    return null;
  }

  update(board: Board, place: number): void {
    this.board = board;
    rescan(this.sight, board, place);
  }
}

/** A free link joins tiles that have no path, so its line runs straight across the board. */
function path(board: Board, [first, second]: Move): Link {
  const [from, to] = [cellAt(board, first), cellAt(board, second)];
  return findLink(board, from, to) ?? { from, to, corners: [] };
}

function gestures(board: Board, [first, second]: Move): Gesture[] {
  return [first, second].map((place) => ({ type: "press", cell: cellAt(board, place) }));
}

export const linkRuleset: Ruleset = {
  legalMoves,
  moveFinder: (board) => new LinkFinder(board),
  plan: planMove,
  regions: regionsOf,
  path,
  explainRefusal: findObstruction,
  gestures,
};
