// Decides what follows a change of the board: a win, a loss, a new stage, a reshuffle or a free link.
import { stageIsDue } from "#extra/ecs/systems/stages.ts";
import { standingOf, timeBonus } from "../../rules/index.ts";
import { clearGuides } from "../effects.ts";
import { boardOf, isStuck, select } from "../tiles.ts";
import type { World } from "../world.ts";
import { isUnbroken } from "./combo.ts";
import { endFestival, shineSystem } from "./festival.ts";
import { sweepBoard, verdictOf } from "./goals.ts";

export function endGame(world: World, outcome: "won" | "lost"): void {
  const { Status, Clock, Combo, Tally, Combat } = world.components;
  Object.assign(Status[world.game], { outcome, awaiting: "nothing", bombArmed: false });
  Object.assign(Combat[world.game], { threat: null, lockMs: 0 });
  world.endedMs = world.nowMs;
  if (outcome === "won") Tally[world.game].score += timeBonus(Clock[world.game].leftMs ?? 0);
  select(world, undefined);
  clearGuides(world, ["hint", "refusal"]);
  endFestival(world);
  const { count } = Combo[world.game];
  if (outcome === "won" && isUnbroken(world)) world.events.push({ type: "chainPerfect", count });
  world.events.push({ type: outcome === "won" ? "gameWon" : "gameLost" });
}

/**
 * Sets the status from the board. It also runs when a game is loaded, since the save may come from an older version.
 */
export function updateStatus(world: World): void {
  const status = world.components.Status[world.game];
  if (status.outcome !== "playing") return;
  shineSystem(world);
  const verdict = verdictOf(world);
  if (verdict === "met") sweepBoard(world);
  if (verdict === "met" || verdict === "missed") {
    endGame(world, verdict === "met" ? "won" : "lost");
    return;
  }
  if (world.rules.stages.length > 0 && stageIsDue(world)) {
    Object.assign(status, { awaiting: "stage", freeLink: false });
    return;
  }
  if (isStuck(world)) {
    Object.assign(status, { awaiting: "nothing", freeLink: false });
    world.events.push({ type: "boardStuck" });
    return;
  }
  const standing = standingOf(boardOf(world), world.ruleset);
  status.freeLink = standing === "sealed";
  // A hint or shuffle that the player asked for stays pending, except that a shuffle can't help a sealed board.
  const requestPending = status.awaiting === "hint" || (status.awaiting === "shuffle" && !status.freeLink);
  if (standing === "dead") status.awaiting = "forcedShuffle";
  else if (!requestPending) status.awaiting = "nothing";
  if (status.freeLink) world.events.push({ type: "freeLinkOffered" });
  if (standing === "cleared") endGame(world, verdict === "open" ? "lost" : "won");
  if (standing === "dead" && status.lives === 0) endGame(world, "lost");
}

/** Runs after every change of the board. */
export function outcomeSystem(world: World): void {
  const status = world.components.Status[world.game];
  status.revision++;
  // The player has found a move, so a hint that is still being worked out is no longer wanted.
  if (status.awaiting === "hint") status.awaiting = "nothing";
  clearGuides(world, ["hint", "refusal"]);
  updateStatus(world);
}
