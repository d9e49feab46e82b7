// The shuffle item, and the forced reshuffle of a dead board. Both move the tiles to an arrangement from the dealer.
import { createRandom, facesOn, formatBoard, parseGrid, placesByFace, shuffled } from "../../rules/index.ts";
import { addMovement, FLIGHT_MS } from "../effects.ts";
import { refillGauge } from "../systems/combo.ts";
import { allTiles, boardOf, select, setFrozen, setVeiled, veilsOf } from "../tiles.ts";
import type { World } from "../world.ts";
import { type ItemRule, spend } from "./item.ts";

export const shuffle: ItemRule = {
  wouldHelp: (world) =>
    !world.components.Status[world.game].freeLink &&
    facesOn(boardOf(world)).filter((face) => !world.ruleset.isPinned?.(face)).length > 1,
  use({ components: { Status }, game }) {
    Status[game].awaiting = "shuffle";
  },
};

/** A shuffle that the player asked for uses up the item. A forced one is free, or costs a life in a game with lives. */
function pay(world: World, forced: boolean): void {
  const status = world.components.Status[world.game];
  status.awaiting = "nothing";
  if (!forced) spend(world, "shuffle");
  else if (status.lives !== null) world.events.push({ type: "lifeLost", lives: --status.lives });
}

/** The arrangement is checked, because it may come from a replay that someone has edited. */
function isRearrangement(before: string, after: string): boolean {
  const outline = (text: string): string => text.replace(/[a-z0-9]/gi, "?");
  const contents = (text: string): string => [...text].sort().join("");
  return outline(before) === outline(after) && contents(before) === contents(after);
}

/** Applies an arrangement. Returns false, and changes nothing, if none was awaited or it does not fit the board. */
export function reshuffleSystem(world: World, arrangement: string): boolean {
  const { Place, Face, Status, Clock } = world.components;
  const { awaiting } = Status[world.game];
  const before = boardOf(world);
  const forced = awaiting === "forcedShuffle";
  if (!(forced || awaiting === "shuffle") || !isRearrangement(formatBoard(before), arrangement)) return false;

  // Equal tiles are interchangeable, so this draw affects only the animation.
  const random = createRandom(arrangement);
  const vacancies = placesByFace(parseGrid(arrangement)).map((places) => shuffled(places, random).values());
  const veils = veilsOf(world);
  for (const tile of allTiles(world)) {
    const origin = Place[tile];
    Place[tile] = vacancies[Face[tile]].next().value ?? origin;
    setFrozen(world, tile, before.frozen[Place[tile]] !== 0);
    setVeiled(world, tile, veils[Place[tile]] === 1);
    addMovement(world, tile, "fly", origin);
  }
  select(world, undefined);
  Clock[world.game].holdMs = FLIGHT_MS;
  if (forced) refillGauge(world);
  world.events.push({ type: "reshuffled", forced });
  pay(world, forced);
  return true;
}
