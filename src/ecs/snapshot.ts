import type { Deal } from "../model/game.ts";
import { NO_FESTIVAL_YET, type Snapshot } from "../model/snapshot.ts";
import { formatBoard, formatIce, formatMarks, parseGrid, tilePlaces } from "../rules/index.ts";
import { clearGuides } from "./effects.ts";
import { showHint, shownHint } from "./items/hint.ts";
import { loadBoard } from "./load-board.ts";
import { updateStatus } from "./systems/outcome.ts";
import { allTiles, boardOf, cellOf, isTile, occupantOf, pictureOf, select, selectedTile, veilsOf } from "./tiles.ts";
import { attach, createEmptyWorld, type World, type WorldOptions } from "./world.ts";

export function snapshotOf(world: World): Snapshot {
  const { Clock, Combo, Tally, Festival, Timeline, Stock, Status, Combat } = world.components;
  const board = boardOf(world);
  const selected = selectedTile(world);
  return {
    nowMs: world.nowMs,
    ...(world.endedMs !== null && Status[world.game].outcome === "won" && { clearedMs: world.endedMs }),
    board: formatBoard(board),
    ice: formatIce(board),
    veils: formatMarks(board, veilsOf(world)),
    ...(board.goals && { goals: board.goals }),
    ...(world.showsWords && { wordOrder: allTiles(world).map((tile) => pictureOf(world, tile)) }),
    selected: selected === undefined ? null : cellOf(world, selected),
    hint: shownHint(world),
    clock: { ...Clock[world.game] },
    combo: { ...Combo[world.game] },
    tally: { ...Tally[world.game] },
    festival: { ...Festival[world.game] },
    timeline: Timeline[world.game],
    stock: { ...Stock[world.game] },
    status: { ...Status[world.game] },
    combat: { ...Combat[world.game] },
  };
}

export function restore(world: World, snapshot: Snapshot, entrance: "deal" | "return" | null): void {
  const { Clock, Combo, Tally, Festival, Timeline, Stock, Status, Combat } = world.components;
  world.nowMs = snapshot.nowMs;
  world.endedMs = snapshot.clearedMs ?? null;
  attach(world, world.game, Clock, { ...snapshot.clock });
  attach(world, world.game, Combo, { ...snapshot.combo });
  attach(world, world.game, Tally, { ...snapshot.tally });
  attach(world, world.game, Festival, { ...snapshot.festival });
  attach(world, world.game, Timeline, snapshot.timeline);
  attach(world, world.game, Stock, { ...snapshot.stock });
  attach(world, world.game, Status, { ...snapshot.status });
  attach(world, world.game, Combat, { ...snapshot.combat });
  attach(world, world.game, world.components.Goals, snapshot.goals);
  loadBoard(world, snapshot, entrance);
  const selected = snapshot.selected ? occupantOf(world, snapshot.selected) : undefined;
  select(world, isTile(world, selected) ? selected : undefined);
  clearGuides(world, ["hint", "refusal"]);
  if (snapshot.hint) showHint(world, snapshot.hint);
  updateStatus(world);
}

export function loadWorld(
  deal: Deal,
  snapshot: Snapshot,
  entrance: "deal" | null = null,
  options: WorldOptions = {},
): World {
  const world = createEmptyWorld(deal, options);
  restore(world, snapshot, entrance);
  return world;
}

export function dealWorld(deal: Deal, options: WorldOptions = {}): World {
  const { board, ice, veils, rules } = deal;
  const stagePairs = tilePlaces(parseGrid(board)).length / 2;
  const start: Snapshot = {
    nowMs: 0,
    board,
    ice,
    veils,
    goals: rules.goals,
    wordOrder: deal.words?.order,
    selected: null,
    hint: null,
    clock: { started: false, leftMs: rules.timeLimitMs, playedMs: 0, holdMs: 0, stoppedMs: 0, waitedMs: 0 },
    combo: { count: 0, best: 0, leftMs: 0, relaxed: false },
    tally: { score: 0, pairs: 0, bombed: 0, itemsUsed: 0, itemsEarned: 0, relaxed: false },
    festival: NO_FESTIVAL_YET,
    timeline: [],
    stock: rules.stock,
    status: {
      outcome: "playing",
      revision: 0,
      awaiting: "nothing",
      hintAbout: null,
      freeLink: false,
      bombArmed: false,
      lives: rules.lives,
      stage: 0,
      stagePairs,
      timeOut: null,
    },
    combat: { countdownMs: rules.countdownMs, fired: 0, aim: null, threat: null, immuneMs: 0, blindMs: 0, lockMs: 0 },
  };
  return loadWorld(deal, start, "deal", options);
}
