// Starts the next stage of a game, which adds a ring of tiles round the board, refills it, or deals a fresh board.

import { hasOwnClock } from "../../model/game.ts";
import {
  FACE_SYMBOLS,
  formatBoard,
  formatMarks,
  hasTile,
  InputError,
  parseBoard,
  timeBonus,
} from "../../rules/index.ts";
import { FLIGHT_MS } from "../effects.ts";
import { loadBoard } from "../load-board.ts";
import { boardOf, pairsLeft, select, veilsOf } from "../tiles.ts";
import type { World } from "../world.ts";
import { refillGauge } from "./combo.ts";
import { goalRefillSystem, goalsWantTiles } from "./goals.ts";

/** A ring is added when this fraction of the current stage's tiles is left. */
const RING_THRESHOLD = 1 / 4;

export function stageIsDue(world: World): boolean {
  const { stage, stagePairs } = world.components.Status[world.game];
  const next = world.rules.stages.at(stage);
  if (!next) return false;
  return goalsWantTiles(world) ?? pairsLeft(world) <= (next.fresh ? 0 : stagePairs * RING_THRESHOLD);
}

/** The board is checked, because it may come from a replay that someone has edited. */
function fits(world: World, text: string): boolean {
  try {
    const board = parseBoard(text);
    const pictured = [...text].every((symbol) => !FACE_SYMBOLS.includes(symbol) || world.pictures.includes(symbol));
    return (
      pictured &&
      !text.includes("?") &&
      board.rows === world.rows &&
      board.cols === world.cols &&
      formatBoard(board) === text
    );
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The ice and the veils stay where they are, as far as the new board has tiles there. */
function coversKept(world: World, text: string): { ice: string; veils: string } {
  const board = parseBoard(text);
  const kept = (marks: Uint8Array): string =>
    formatMarks(
      board,
      marks.map((mark, place) => (hasTile(board, place) ? mark : 0)),
    );
  return { ice: kept(boardOf(world).frozen), veils: kept(veilsOf(world)) };
}

/** Applies the next stage's board. Returns false, and changes nothing, if none was awaited or it does not fit. */
export function stageSystem(world: World, board: string): boolean {
  const { Status, Clock, Tally, Stock } = world.components;
  const [status, clock] = [Status[world.game], Clock[world.game]];
  if (status.awaiting !== "stage" || !fits(world, board)) return false;
  const stage = world.rules.stages[status.stage++];
  const { fresh, timeMs } = stage;
  const bonus = hasOwnClock(stage) ? timeBonus(clock.leftMs ?? 0) : undefined;
  if (bonus !== undefined) {
    Tally[world.game].score += bonus;
    Object.assign(clock, { started: false, leftMs: timeMs, stoppedMs: 0 });
    Object.assign(Stock[world.game], world.rules.stock);
    if (status.lives !== null) status.lives++;
  } else if (clock.leftMs !== null) clock.leftMs += timeMs;
  select(world, undefined);
  loadBoard(world, { board, ...coversKept(world, board) }, "deal");
  goalRefillSystem(world);
  Object.assign(status, { awaiting: "nothing", stagePairs: pairsLeft(world) });
  if (!fresh || timeMs > 0) clock.holdMs = FLIGHT_MS;
  refillGauge(world);
  world.events.push({ type: "stageBegan", stage: status.stage, fresh, bonus });
  return true;
}
