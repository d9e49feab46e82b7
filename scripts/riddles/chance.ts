// The exact chance that uniformly random legal moves clear a board, from every position that it can reach.
import { type Board, linkRuleset, positionKey, type Shift, tilePlaces } from "../../src/rules/index.ts";

/**
 * A riddle reaches at most this many positions. The solver's budget covers them all with room to spare, so a hint and
 * the way back to the move that lost a riddle are never guesses.
 */
export const MOST_POSITIONS = 2000;

export type Odds = Readonly<{ chance: number; positions: number }>;

/** Returns null for a board that reaches more than `mostPositions`. */
export function oddsOf(start: Board, shift: Shift, mostPositions: number = MOST_POSITIONS): Odds | null {
  const chances = new Map<string, number>();
  function chanceFrom(board: Board): number {
    const key = positionKey(board);
    const known = chances.get(key);
    if (known !== undefined || chances.size > mostPositions) return known ?? 0;
    const moves = linkRuleset.legalMoves(board);
    const sum = moves.reduce((total, move) => total + chanceFrom(linkRuleset.plan(board, move, shift).board), 0);
    const chance = moves.length > 0 ? sum / moves.length : Number(tilePlaces(board).length === 0);
    chances.set(key, chance);
    return chance;
  }
  const chance = chanceFrom(start);
  return chances.size > mostPositions ? null : { chance, positions: chances.size };
}
