// Plans what the bot does next, and when. It makes a move, looks under a veil, or uses an item.
import type { TimedInput } from "../model/bot.ts";
import type { BoardView, HudView } from "../model/view.ts";
import {
  appealOn,
  type Board,
  type Cell,
  cellAt,
  hasLooseTile,
  type Move,
  pick,
  placeOf,
  placesByFace,
  type Random,
  type Ruleset,
  tilePlaces,
  UNDEALT,
} from "../rules/index.ts";
import { freeLinkCandidates, legalCandidates } from "./candidates.ts";
import { logNormal } from "./distributions.ts";
import type { Pace } from "./paces.ts";
import { chooseMove } from "./search.ts";

/**
 * `board` is the board as the bot believes it to be. `waitingSinceMs` is when the board last changed or the bot last
 * used an item.
 */
export type Situation = Readonly<{
  ruleset: Ruleset;
  board: Board;
  view: BoardView;
  hud: HudView;
  nowMs: number;
  waitingSinceMs: number;
}>;

/** The bot uses a hint or a bomb once it has searched for this many times its median time for a pair. */
const PATIENCE_IN_PAIRS = 2.5;
/** A press that needs a decision but no search takes as long as this many ordinary presses, with this random spread. */
const QUICK_DECISION_PRESSES = 2.5;
const QUICK_DECISION_SPREAD = 0.3;

function press(atMs: number, cell: Cell): TimedInput {
  return { atMs: Math.round(atMs), command: { type: "press", cell } };
}

function quickDecisionMs(pace: Pace, random: Random): number {
  return pace.pressMs * QUICK_DECISION_PRESSES * logNormal(QUICK_DECISION_SPREAD, random);
}

function selectedPlace(view: BoardView): number | undefined {
  const tile = view.tiles.find(({ selectedAtMs }) => selectedAtMs !== null);
  return tile && placeOf(view, tile.cell);
}

function looseTiles(board: Board): number[] {
  return tilePlaces(board).filter((place) => hasLooseTile(board, place));
}

/** The commands that make a move, starting at `atMs`. A tile that is already selected is not pressed again. */
function commandsFor(move: Move, { ruleset, board, view }: Situation, atMs: number, pace: Pace): TimedInput[] {
  const selected = selectedPlace(view);
  return ruleset
    .gestures(board, move)
    .filter((gesture) => gesture.type !== "press" || placeOf(view, gesture.cell) !== selected)
    .map((command, index) => ({ atMs: Math.round(atMs + index * pace.pressMs), command }));
}

/** The move that the hint on the board points at, if there is one. */
function hintedMove({ ruleset, board, view }: Situation): Move | null {
  const points = view.paths.find(({ kind }) => kind === "hint")?.points;
  if (!points) return null;
  const [first, second] = [placeOf(board, points[0]), placeOf(board, points[points.length - 1])];
  return ruleset.moveFinder(board).between(first, second).at(0) ?? [first, second];
}

/** Picks a tile whose face the bot does not know, preferring one that could be removed if its face were right. */
function tileToUnveil({ ruleset, board, view }: Situation, random: Random): Cell {
  const finder = ruleset.moveFinder(board);
  const loose = looseTiles(board);
  const unknown = placesByFace(board)[UNDEALT];
  const open = unknown.filter((place) =>
    loose.some((other) => other !== place && finder.between(place, other).length > 0),
  );
  // If the bot knows every face and still sees no move, it has misremembered one, so it may try any hidden tile.
  const hidden = view.tiles.filter(({ face }) => !face).map(({ cell }) => placeOf(view, cell));
  const choices = [open, unknown, hidden.sort((a, b) => a - b)].find((places) => places.length > 0);
  return cellAt(board, pick(choices ?? tilePlaces(board), random));
}

/** Looks for a move without the help of an item. If it knows of none, it looks under a veil. */
function planWithoutItems(situation: Situation, pace: Pace, random: Random): TimedInput[] {
  const { ruleset, board, view, hud, nowMs } = situation;
  const candidates = hud.status.freeLink ? freeLinkCandidates(board) : legalCandidates(board, ruleset);
  if (candidates.length === 0) return [press(nowMs + quickDecisionMs(pace, random), tileToUnveil(situation, random))];
  const { move, searchMs } = chooseMove(candidates, view.tiles.length, pace, random, appealOn(board, hud.shift));
  // Finding the partner of the tile that is already selected takes half as long as finding any pair.
  const selected = selectedPlace(view);
  const delayMs = selected === move[0] || selected === move[1] ? Math.max(pace.pressMs, searchMs / 2) : searchMs;
  return commandsFor(move, situation, nowMs + delayMs, pace);
}

export function planTurn(situation: Situation, pace: Pace, random: Random): TimedInput[] {
  const { board, hud, nowMs, waitingSinceMs } = situation;
  if (hud.status.bombArmed) {
    const loose = looseTiles(board);
    const target = pick(loose.length > 0 ? loose : tilePlaces(board), random);
    return [press(nowMs + quickDecisionMs(pace, random), cellAt(board, target))];
  }
  const hinted = hintedMove(situation);
  if (hinted) return commandsFor(hinted, situation, nowMs + quickDecisionMs(pace, random), pace);
  // An hourglass saves the same time whenever it is used, and using it at once makes room to earn another.
  if (hud.stock.hourglass !== 0 && hud.clock.started && hud.clock.leftMs !== null && !hud.clockStands) {
    return [{ atMs: nowMs + pace.pressMs, command: { type: "use", item: "hourglass" } }];
  }
  const commands = planWithoutItems(situation, pace, random);
  const givesUpMs = Math.max(waitingSinceMs + Math.round(PATIENCE_IN_PAIRS * pace.pairMs), nowMs + pace.pressMs);
  const item = (["hint", "bomb"] as const).find((each) => hud.stock[each] !== 0);
  return item && commands[0].atMs > givesUpMs ? [{ atMs: givesUpMs, command: { type: "use", item } }] : commands;
}
