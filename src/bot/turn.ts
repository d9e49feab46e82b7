// What the simulated player does next, and when: a pair, a look under a veil, or an item.
import type { TimedCommand } from "../model/bot.ts";
import type { BoardView, HudView } from "../model/view.ts";
import {
  type Board,
  type Cell,
  canLink,
  cellAt,
  hasLooseTile,
  pick,
  placeOf,
  placesByFace,
  type Random,
  sightLines,
  tilePlaces,
  UNDEALT,
} from "../rules/index.ts";
import { equalPairs, linkedPairs } from "./candidates.ts";
import { logNormal } from "./chance.ts";
import type { Pace } from "./paces.ts";
import { search } from "./search.ts";

/** `board` is the board as believed. `waitingSinceMs` is when it last changed, or an item was last used. */
export type Situation = Readonly<{
  board: Board;
  view: BoardView;
  hud: HudView;
  nowMs: number;
  waitingSinceMs: number;
}>;

/** After this many median pair times without a pair, it turns to a hint or a bomb. */
const PATIENCE = 2.5;
/** A press that needs a choice but no search takes this many plain presses, with this spread. */
const GLANCE_PRESSES = 2.5;
const GLANCE_SPREAD = 0.3;

function press(atMs: number, cell: Cell): TimedCommand {
  return { atMs: Math.round(atMs), command: { type: "press", cell } };
}

function glanceMs(pace: Pace, random: Random): number {
  return pace.pressMs * GLANCE_PRESSES * logNormal(GLANCE_SPREAD, random);
}

function selectedPlace(view: BoardView): number | undefined {
  const tile = view.tiles.find(({ selectedAtMs }) => selectedAtMs !== null);
  return tile && placeOf(view, tile.cell);
}

function looseTiles(board: Board): number[] {
  return tilePlaces(board).filter((place) => hasLooseTile(board, place));
}

function pressPair(view: BoardView, cells: readonly [Cell, Cell], atMs: number, pace: Pace): TimedCommand[] {
  const selected = selectedPlace(view);
  return cells
    .filter((cell) => placeOf(view, cell) !== selected)
    .map((cell, index) => press(atMs + index * pace.pressMs, cell));
}

/** A tile with an unknown face, by choice one that a path could leave. */
function tileToUnveil({ board, view }: Situation, random: Random): Cell {
  const sight = sightLines(board);
  const loose = looseTiles(board);
  const unknown = placesByFace(board)[UNDEALT];
  const open = unknown.filter((place) => loose.some((other) => other !== place && canLink(sight, place, other)));
  // With no unknown face and no move, something is misremembered, and any hidden tile may be the one.
  const hidden = view.tiles.filter(({ face }) => !face).map(({ cell }) => placeOf(view, cell));
  const choices = [open, unknown, hidden.sort((a, b) => a - b)].find((places) => places.length > 0);
  return cellAt(board, pick(choices ?? tilePlaces(board), random));
}

function unaided(situation: Situation, pace: Pace, random: Random): TimedCommand[] {
  const { board, view, hud, nowMs } = situation;
  const pairs = hud.status.freeLink ? equalPairs(board) : linkedPairs(board);
  if (pairs.length === 0) return [press(nowMs + glanceMs(pace, random), tileToUnveil(situation, random))];
  const { pair, searchMs } = search(pairs, view.tiles.length, pace, random);
  // Looking for the partner of one tile just unveiled is half the work of looking for any pair.
  const held = [pair.from, pair.to].some((cell) => placeOf(view, cell) === selectedPlace(view));
  return pressPair(view, [pair.from, pair.to], nowMs + (held ? Math.max(pace.pressMs, searchMs / 2) : searchMs), pace);
}

export function planTurn(situation: Situation, pace: Pace, random: Random): TimedCommand[] {
  const { board, view, hud, nowMs, waitingSinceMs } = situation;
  if (hud.status.bombArmed) {
    const loose = looseTiles(board);
    const target = pick(loose.length > 0 ? loose : tilePlaces(board), random);
    return [press(nowMs + glanceMs(pace, random), cellAt(board, target))];
  }
  const hint = view.paths.find(({ kind }) => kind === "hint")?.points;
  if (hint) return pressPair(view, [hint[0], hint[hint.length - 1]], nowMs + glanceMs(pace, random), pace);
  // An hourglass is worth the same whenever it is turned, and a full stock earns no more.
  if (hud.stock.hourglass !== 0 && hud.clock.started && hud.clock.leftMs !== null && !hud.clockStands) {
    return [{ atMs: nowMs + pace.pressMs, command: { type: "use", item: "hourglass" } }];
  }
  const presses = unaided(situation, pace, random);
  const givesUpMs = Math.max(waitingSinceMs + PATIENCE * pace.pairMs, nowMs + pace.pressMs);
  const item = (["hint", "bomb"] as const).find((each) => hud.stock[each] !== 0);
  return item && presses[0].atMs > givesUpMs ? [{ atMs: givesUpMs, command: { type: "use", item } }] : presses;
}
