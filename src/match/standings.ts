// Who is ahead in a match, and how it ended.

import type { Outcome, Placing } from "../model/placings.ts";
import { outcomeFor, rankSeats } from "../model/placings.ts";
import { penaltyMsOf } from "../model/ranked-time.ts";
import type { BoardSimulation } from "./board/board-simulation.ts";

/** A later board of a Marathon is ahead of any earlier one, however many pairs it has left. */
const PAIRS_PER_STAGE = 1000;

/** Grows by one with each pair removed. Only the difference between two boards means anything. */
function progressOf(board: BoardSimulation): number {
  const { status, pairsLeft } = board.hud();
  return status.stage * PAIRS_PER_STAGE - pairsLeft;
}

/** When a board was cleared or, in play, the earliest that it still can be. Each item's penalty makes that later. */
function finishMs(board: BoardSimulation): number {
  return (board.endedMs ?? board.nowMs) + penaltyMsOf(board.hud(), board.deal.rules);
}

/** Whether a board has been cleared, at a time that no board in play can still beat. */
export function isDecided(boards: readonly BoardSimulation[]): boolean {
  const cleared = boards.filter(({ status }) => status.outcome === "won");
  return cleared.some((winner) => boards.every((board) => !board.playing || finishMs(board) >= finishMs(winner)));
}

/** The placings as they stand now: the fewer pairs left, the better, and between cleared boards the earlier. */
export function standingsOf(boards: readonly BoardSimulation[]): Placing[] {
  const entries = boards.map((board) => ({
    progress: progressOf(board),
    clearedMs: board.status.outcome === "won" ? finishMs(board) : 0,
  }));
  return rankSeats(entries, (first, second) => second.progress - first.progress || first.clearedMs - second.clearedMs);
}

/** By how many pairs a player is ahead of the best of the others, or 0 if there are no others. */
export function leadOf(boards: readonly BoardSimulation[], seat: number): number {
  const others = boards.filter((_, other) => other !== seat).map(progressOf);
  return others.length === 0 ? 0 : progressOf(boards[seat]) - Math.max(...others);
}

/** How the match ended for one player, or null while any board is in play. A lone player has to clear the board. */
export function outcomeOf(boards: readonly BoardSimulation[], seat: number): Outcome | null {
  if (boards.some((board) => board.playing)) return null;
  if (boards.length > 1) return outcomeFor(standingsOf(boards), seat);
  return boards[seat].hud().status.outcome === "won" ? "won" : "lost";
}
