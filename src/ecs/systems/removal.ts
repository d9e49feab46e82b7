// Carries out a move: it scores the pair, removes it, and thaws and moves the other tiles as the ruleset says.
import { query, removeEntity } from "bitecs";
import { cellAt, type Move } from "../../rules/index.ts";
import { addMovement, spawnHit, spawnMark, spawnPath } from "../effects.ts";
import { boardOf, pairsLeft, picturesAt, piecesByPlace, setFrozen } from "../tiles.ts";
import { shiftOf, type World } from "../world.ts";
import { burstPair, removePair } from "./bursts.ts";
import { scoreHit } from "./combo.ts";
import { goalMoveSystem } from "./goals.ts";
import type { ChosenMove } from "./selection.ts";

/** The pairs of a blast burst this long after its firecrackers. */
const BLAST_DELAY_MS = 90;

/** Changes the board without scoring the move. Bombs use it too. */
export function applyMove(world: World, move: Move): void {
  const { Place, Frozen } = world.components;
  const plan = world.ruleset.plan(boardOf(world), move, shiftOf(world));
  const { board, thawed, origins, blasted = [], departed = [] } = plan;
  const pieceAt = piecesByPlace(world);
  removePair(world, move);
  for (const pair of blasted) burstPair(world, pair, BLAST_DELAY_MS);
  for (const place of departed) removeEntity(world, pieceAt[place]);
  for (const [place, origin] of origins) {
    Place[pieceAt[origin]] = place;
    addMovement(world, pieceAt[origin], "slide", origin);
  }
  for (const tile of [...query(world, [Frozen])]) setFrozen(world, tile, board.frozen[Place[tile]] !== 0);
  goalMoveSystem(world, plan);
  if (origins.size > 0) world.events.push({ type: "tilesSlid" });
  if (thawed.length === 0) return;
  spawnMark(world, { kind: "thaw", cells: thawed.map((place) => cellAt(world, Place[pieceAt[place]])) });
  world.events.push({ type: "tilesThawed", count: thawed.length });
}

export function removalSystem(world: World, { move, link, free }: ChosenMove): void {
  const clock = world.components.Clock[world.game];
  if (clock.leftMs !== null) clock.leftMs += world.rules.pairBonusMs;
  const hit = scoreHit(world);
  // A dragged tile goes from where it was let go.
  const { to, draggedTo: from = link.from } = link;
  const { points, tier, tierRose } = hit;
  spawnPath(world, free ? "free" : "link", link, tier);
  spawnHit(world, { from, to, pictures: picturesAt(world, move), points, tier, tierRose, bombed: false });
  world.events.push({ type: "pairRemoved", from, to, pairsLeft: pairsLeft(world) - 1 }, hit);
  applyMove(world, move);
}
