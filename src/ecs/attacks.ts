// What each attack does to the board that it lands on.
import { query } from "bitecs";
import type { Attack, Strike } from "../model/combat.ts";
import { cellAt, FACE_SYMBOLS, isInside, placeOf } from "../rules/index.ts";
import { addMovement, spawnMark } from "./effects.ts";
import { outcomeSystem } from "./systems/outcome.ts";
import { allTiles, lowerVeil, occupantOf, setVeiled, spawnTile } from "./tiles.ts";
import type { World } from "./world.ts";

const BLIND_MS = 4000;
const LOCK_MS = 2000;

function obstacle(world: World, { pairs }: Strike): void {
  for (const { face, cells } of pairs) {
    // The pairs are checked, because the strike may come from a replay that someone has edited.
    const fits = cells.every((cell) => isInside(world, cell) && occupantOf(world, cell) === undefined);
    const [first, second] = cells.map((cell) => placeOf(world, cell));
    if (!fits || first === second || !world.pictures.includes(face)) continue;
    for (const place of [first, second])
      addMovement(world, spawnTile(world, place, FACE_SYMBOLS.indexOf(face)), "deal", place);
    spawnMark(world, { kind: "fence", cells: [...cells] });
  }
  outcomeSystem(world);
}

function blindfold(world: World): void {
  world.components.Combat[world.game].blindMs = BLIND_MS;
  for (const tile of allTiles(world)) lowerVeil(world, tile);
  world.components.Status[world.game].revision++;
}

export function liftBlindfold(world: World): void {
  for (const tile of allTiles(world)) setVeiled(world, tile, false);
  world.components.Status[world.game].revision++;
}

function handLock(world: World): void {
  world.components.Combat[world.game].lockMs = LOCK_MS;
}

function mirror(world: World): void {
  const { Place } = world.components;
  for (const piece of [...query(world, [Place])]) {
    const origin = Place[piece];
    const { row, col } = cellAt(world, origin);
    Place[piece] = placeOf(world, { row, col: world.cols - 1 - col });
    addMovement(world, piece, "flip", origin);
  }
  outcomeSystem(world);
}

export const ATTACKS: Readonly<Record<Attack, (world: World, strike: Strike) => void>> = {
  obstacle,
  blindfold,
  handLock,
  mirror,
};
