// The Festival: pairs fill a meter, and when it is full the combo gauge stands still for a while.
// It changes neither the clock nor the points, so a board's best possible score and time don't depend on it.
import { query, removeEntity } from "bitecs";
import { FESTIVAL_METER_FULL } from "../../model/snapshot.ts";
import { appealOn, cellAt, distanceBetween, type Move } from "../../rules/index.ts";
import { spawnMark } from "../effects.ts";
import { boardOf, pairsLeft, veilsOf } from "../tiles.ts";
import { timersHold } from "../timers.ts";
import { shiftOf, TICK_MS, type World } from "../world.ts";

const FIRST_MS = 12_000;
const PAIR_ADDS_MS = 3000;
/** No Festival lasts longer than this from its start. */
const LONGEST_MS = 25_000;

/** Without a chain, the meter takes this share of the board's pairs, but no fewer and no more than these. */
const PAIRS_TO_FILL = { share: 0.22, least: 5, most: 30 } as const;
/** A pair that extends a chain fills the meter this many times as fast. */
const CHAIN_FACTOR = 1.5;

/** A tile that a goal wants gone makes its pair as plain as one that is this many cells closer together. */
const CELLS_FOR_A_GOAL = 12;
/** A veiled tile counts as farther from its partner than any distance or goal can make up for. */
const HIDDEN_CELLS = 1000;

function fillPerPair({ components: { Status, Combo }, game }: World): number {
  const { share, least, most } = PAIRS_TO_FILL;
  const pairs = Math.min(most, Math.max(least, Math.round(share * Status[game].stagePairs)));
  return Math.ceil((FESTIVAL_METER_FULL / pairs) * (Combo[game].count > 1 ? CHAIN_FACTOR : 1));
}

export function festivalIsOn({ components: { Festival }, game }: World): boolean {
  return Festival[game].leftMs > 0;
}

/** Runs after a linked pair has been removed. */
export function festivalPairSystem(world: World): void {
  const { rules, components, game } = world;
  const festival = components.Festival[game];
  if (rules.festival === "none") return;
  if (festivalIsOn(world)) {
    festival.pairs++;
    festival.leftMs = Math.min(festival.leftMs + PAIR_ADDS_MS, LONGEST_MS - festival.ageMs);
    return;
  }
  festival.meter = Math.min(FESTIVAL_METER_FULL, festival.meter + fillPerPair(world));
  const lastPair = pairsLeft(world) === 0 && components.Status[game].stage === rules.stages.length;
  if (festival.meter < FESTIVAL_METER_FULL || lastPair) return;
  Object.assign(festival, { leftMs: FIRST_MS, ageMs: 0, pairs: 0 });
  world.events.push({ type: "festivalBegan" });
}

export function endFestival(world: World): void {
  const festival = world.components.Festival[world.game];
  if (!festivalIsOn(world)) return;
  Object.assign(festival, { meter: 0, leftMs: 0 });
  shineSystem(world);
  world.events.push({ type: "festivalEnded", pairs: festival.pairs });
}

export function festivalSystem(world: World): void {
  const festival = world.components.Festival[world.game];
  if (!festivalIsOn(world) || timersHold(world)) return;
  festival.ageMs += TICK_MS;
  if (festival.leftMs > TICK_MS) festival.leftMs -= TICK_MS;
  else endFestival(world);
}

/**
 * The legal move whose tiles lie closest together, or one that leads towards a goal. It gives away a veiled face only
 * if every move would.
 */
function plainestMove(world: World): Move | null {
  const board = boardOf(world);
  const veiled = veilsOf(world);
  const appeal = appealOn(board, shiftOf(world));
  function difficulty(move: Move): number {
    const [first, second] = move;
    const hidden = veiled[first] || veiled[second];
    return distanceBetween(board, first, second) - CELLS_FOR_A_GOAL * appeal(move) + (hidden ? HIDDEN_CELLS : 0);
  }
  const plainer = (best: Move | null, move: Move): Move => (best && difficulty(best) <= difficulty(move) ? best : move);
  return world.ruleset.legalMoves(board).reduce(plainer, null);
}

/** Keeps one linkable pair shining during a guided Festival. Runs whenever the board has changed. */
export function shineSystem(world: World): void {
  if (world.rules.festival !== "guided") return;
  const { Mark } = world.components;
  for (const mark of [...query(world, [Mark])]) if (Mark[mark].kind === "shine") removeEntity(world, mark);
  const move = festivalIsOn(world) ? plainestMove(world) : null;
  if (move) spawnMark(world, { kind: "shine", cells: [cellAt(world, move[0]), cellAt(world, move[1])] });
}
