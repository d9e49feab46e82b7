// Reads a world for the picture and the HUD.
import { type EntityId, hasComponent, query } from "bitecs";
import { hasOwnClock } from "../model/game.ts";
import { FESTIVAL_METER_FULL } from "../model/snapshot.ts";
import type { BoardView, HudView, Lifetime, Movement, TileView } from "../model/view.ts";
import { comboTier, comboWindowMs, FACE_SYMBOLS } from "../rules/index.ts";
import { LOW_TIME_MS } from "./systems/clock.ts";
import { HITS_PER_ATTACK, nextAttack } from "./systems/combat.ts";
import { isUnbroken } from "./systems/combo.ts";
import { festivalIsOn } from "./systems/festival.ts";
import { HITS_PER_REWARD, nextReward } from "./systems/items.ts";
import { allTiles, cellOf, goalsOf, isStuck, pictureOf, selectedTile, showsFace } from "./tiles.ts";
import { clockStands } from "./timers.ts";
import { shiftOf, type World } from "./world.ts";

function effectsIn<T>(world: World, store: T[]): (T & Lifetime)[] {
  return [...query(world, [store])].map((effect) => ({ ...store[effect], ...world.components.Lifetime[effect] }));
}

export function boardViewOf(world: World): BoardView {
  const { Face, Frozen, Veiled, Glimpse, Selected, Motion, Wall, Path, Hit, Mark, Status } = world.components;
  const selected = selectedTile(world);
  const movementsOf = (piece: EntityId): Movement[] => (hasComponent(world, piece, Motion) ? Motion[piece] : []);
  const tiles = allTiles(world).map(
    (tile): TileView => ({
      cell: cellOf(world, tile),
      movements: movementsOf(tile),
      face: showsFace(world, tile) ? { symbol: FACE_SYMBOLS[Face[tile]], picture: pictureOf(world, tile) } : null,
      frozen: hasComponent(world, tile, Frozen),
      veiled: hasComponent(world, tile, Veiled),
      glimpseEndsMs: hasComponent(world, tile, Glimpse) ? Glimpse[tile] : null,
      selectedAtMs: tile === selected ? Selected[tile] : null,
    }),
  );
  return {
    rows: world.rows,
    cols: world.cols,
    inset: world.insets[Status[world.game].stage],
    walls: [...query(world, [Wall])].map((wall) => ({ cell: cellOf(world, wall), movements: movementsOf(wall) })),
    goals: goalsOf(world),
    tiles,
    glimpses: query(world, [Glimpse]).length,
    paths: effectsIn(world, Path),
    hits: effectsIn(world, Hit),
    marks: effectsIn(world, Mark),
    goalEffects: effectsIn(world, world.components.GoalEffect),
  };
}

export function hudViewOf(world: World, pairsLeft: number): HudView {
  const { Clock, Combo, Tally, Festival, Timeline, Stock, Status, Combat } = world.components;
  const [clock, combo, status] = [Clock[world.game], Combo[world.game], Status[world.game]];
  const festival = Festival[world.game];
  const [item, attack] = [nextReward(world), nextAttack(world)];
  const { stages, timeLimitMs } = world.rules;
  const boardTimeMs =
    stages.findLast((stage, index) => hasOwnClock(stage) && index < status.stage)?.timeMs ?? timeLimitMs;
  return {
    shift: shiftOf(world),
    // Overtime may have taken the clock away.
    timeLimitMs: clock.leftMs === null ? null : boardTimeMs,
    reward: item ? { item, hits: HITS_PER_REWARD - (combo.count % HITS_PER_REWARD) } : null,
    weapon: attack ? { attack, hits: HITS_PER_ATTACK - (combo.count % HITS_PER_ATTACK) } : null,
    combat: { ...Combat[world.game] },
    clockStands: clockStands(world),
    pairsLeft,
    goals: goalsOf(world),
    clock: { ...clock },
    combo: { ...combo, tier: comboTier(combo.count), gauge: combo.leftMs / comboWindowMs(combo.relaxed) },
    tally: { ...Tally[world.game] },
    festival: { ...festival, meter: festival.meter / FESTIVAL_METER_FULL, active: festivalIsOn(world) },
    timeline: Timeline[world.game],
    unbroken: isUnbroken(world),
    stock: { ...Stock[world.game] },
    status: { ...status },
    stuck: isStuck(world),
    timeIsLow: status.outcome === "playing" && clock.started && clock.leftMs !== null && clock.leftMs <= LOW_TIME_MS,
  };
}
