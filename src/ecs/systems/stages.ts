// Brings in the next stage: a ring of tiles, or a fresh board.
import { FACE_SYMBOLS, formatBoard, InputError, parseBoard, timeBonus } from "../../rules/index.ts";
import { FLIGHT_MS } from "../effects.ts";
import { layTiles } from "../laying.ts";
import { pairsLeft, select } from "../tiles.ts";
import type { World } from "../world.ts";
import { refillGauge } from "./combo.ts";

/** A ring comes when this part of the tiles is left. */
const RING_AT = 1 / 4;

export function stageIsDue(world: World): boolean {
  const { stage, stagePairs } = world.components.Status[world.game];
  const next = world.rules.stages.at(stage);
  return next !== undefined && pairsLeft(world) <= (next.fresh ? 0 : stagePairs * RING_AT);
}

/** The answer may come from a replay that someone has edited. */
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

/** Returns whether the board was awaited and fits. */
export function stageSystem(world: World, board: string): boolean {
  const { Status, Clock, Tally, Stock } = world.components;
  const [status, clock] = [Status[world.game], Clock[world.game]];
  if (status.awaiting !== "stage" || !fits(world, board)) return false;
  const { fresh, timeMs } = world.rules.stages[status.stage++];
  if (fresh) {
    Tally[world.game].score += timeBonus(clock.leftMs ?? 0);
    Object.assign(clock, { started: false, leftMs: timeMs, stoppedMs: 0 });
    Object.assign(Stock[world.game], world.rules.stock);
    if (status.lives !== null) status.lives++;
  } else if (clock.leftMs !== null) clock.leftMs += timeMs;
  select(world, undefined);
  layTiles(world, { board, ice: "", veils: "" }, "deal");
  Object.assign(status, { awaiting: "nothing", stagePairs: pairsLeft(world) });
  clock.holdMs = FLIGHT_MS;
  refillGauge(world);
  world.events.push({ type: "stageBegan", stage: status.stage, fresh });
  return true;
}
