// Looks at a board that has changed: is it won, dead, or in need of a free link?
import { standingOf, timeBonus } from "../../rules/index.ts";
import { dropExplanations } from "../effects.ts";
import { boardOf, select } from "../tiles.ts";
import type { World } from "../world.ts";
import { stageIsDue } from "./stages.ts";

export function endGame(world: World, outcome: "won" | "lost"): void {
  const { Status, Clock, Tally, Combat } = world.components;
  Object.assign(Status[world.game], { outcome, awaiting: "nothing", bombArmed: false });
  Object.assign(Combat[world.game], { threat: null, lockMs: 0 });
  world.endedMs = world.nowMs;
  if (outcome === "won") Tally[world.game].score += timeBonus(Clock[world.game].leftMs ?? 0);
  select(world, undefined);
  dropExplanations(world, ["hint", "refusal"]);
  world.events.push({ type: outcome === "won" ? "gameWon" : "gameLost" });
}

/** Also runs on a loaded game, which may have been saved under other rules. */
export function standingSystem(world: World): void {
  const status = world.components.Status[world.game];
  if (status.outcome !== "playing") return;
  if (stageIsDue(world)) {
    Object.assign(status, { awaiting: "stage", freeLink: false });
    return;
  }
  const standing = standingOf(boardOf(world), world.ruleset);
  status.freeLink = standing === "sealed";
  // What the player asked for stands, as long as it can still do anything.
  const asked = status.awaiting === "hint" || (status.awaiting === "shuffle" && !status.freeLink);
  if (standing === "dead") status.awaiting = "forcedShuffle";
  else if (!asked) status.awaiting = "nothing";
  if (status.freeLink) world.events.push({ type: "freeLinkOffered" });
  if (standing === "cleared") endGame(world, "won");
  if (standing === "dead" && status.lives === 0) endGame(world, "lost");
}

export function outcomeSystem(world: World): void {
  const status = world.components.Status[world.game];
  status.revision++;
  // The player has found a move, so a hint that is still being worked out is no longer wanted.
  if (status.awaiting === "hint") status.awaiting = "nothing";
  dropExplanations(world, ["hint", "refusal"]);
  standingSystem(world);
}
