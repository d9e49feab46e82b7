// Keeps the state of a board's goals, and shows what they do. The goals' rules are in src/rules/goals.
import {
  createRandom,
  formatBoard,
  type Goal,
  type GoalEvent,
  type Goals,
  type GoalVerdict,
  goalVerdict,
  type Plan,
  placesByFace,
  rulesOf,
  updateGoals,
} from "../../rules/index.ts";
import { spawnGoalEffect } from "../effects.ts";
import { boardOf, goalsOf, pairsLeft } from "../tiles.ts";
import { TICK_MS, type World } from "../world.ts";
import { burstPair } from "./bursts.ts";

/** The tiles that are left when the goals are met burst one pair after another, all within this time. */
const SWEEP_MS = 600;

function update(world: World, change: (goal: Goal) => Goals | undefined): void {
  const goals = goalsOf(world);
  if (goals) world.components.Goals[world.game] = updateGoals(goals, change);
}

function announce(world: World, events: readonly GoalEvent[]): void {
  const clock = world.components.Clock[world.game];
  for (const event of events) {
    // One tick is left, so that it is always the clock which ends a game for lack of time.
    if ("costMs" in event && clock.leftMs !== null) clock.leftMs = Math.max(TICK_MS, clock.leftMs - event.costMs);
    spawnGoalEffect(world, event);
    world.events.push(event);
  }
}

export function goalMoveSystem(world: World, { board, events = [] }: Plan): void {
  world.components.Goals[world.game] = board.goals;
  announce(world, events);
}

export function goalHitSystem(world: World): void {
  const events: GoalEvent[] = [];
  update(world, (goal) => goal.afterHit?.(world.components.Combo[world.game].count, events));
  announce(world, events);
}

/** Runs when tiles have been added. The draw follows from the board, so a replay needs no record of it. */
export function goalRefillSystem(world: World): void {
  const board = boardOf(world);
  update(world, (goal) => goal.afterDeal?.(board, createRandom(formatBoard(board))));
}

/** It is undefined where no goal decides when tiles are added. */
export function goalsWantTiles(world: World): boolean | undefined {
  return rulesOf(goalsOf(world)).find((goal) => goal.wantsTiles !== undefined)?.wantsTiles;
}

export function verdictOf(world: World): GoalVerdict | null {
  const { Combo, Status } = world.components;
  const moreToCome = Status[world.game].stage < world.rules.stages.length;
  const combo = Combo[world.game].count;
  return goalVerdict(goalsOf(world), { combo, pairsLeft: moreToCome ? Infinity : pairsLeft(world) });
}

/** Bursts the tiles that are left, each pair for the points of a bombed one. */
export function sweepBoard(world: World): void {
  const places = placesByFace(boardOf(world)).flat();
  for (let index = 0; index < places.length; index += 2) {
    burstPair(world, [places[index], places[index + 1]], (SWEEP_MS * index) / places.length);
  }
}
