// The sprites that show what a goal has just done. With reduced motion, each only fades where it is.
import { KEY_PICTURES, LOCK_COLOURS, PADLOCK_PICTURES } from "../../content/goal-pictures.ts";
import { colourOfKeys } from "../../model/goal-notes.ts";
import type { Cell, GoalEvent, Lifetime } from "../../model/view.ts";
import type { BoardScene } from "../board/board-scene.ts";
import type { Put } from "../board/sprites.ts";
import { GOLD, rgb } from "../colours.ts";
import { pseudoRandom, ramp } from "../easing.ts";
import { PADLOCK_AT, picture, putLantern, putOn, type Spot, spotOf } from "./pieces.ts";

const SMOKE = rgb(0x77747f);
const STEAM = rgb(0xfff6e4);
const SPARKS_IN_A_BLAST = 14;

/** `fade` runs from 0 to 1 between two ages, in ms. `move` does too, but stays at 0 with reduced motion. */
type Stage = Readonly<{
  put: Put;
  at(cell: Cell): Spot;
  fade(fromMs: number, toMs: number): number;
  move(fromMs: number, toMs: number): number;
}>;

const easeOut = (part: number): number => 1 - (1 - part) ** 3;
const between = (from: number, to: number, part: number): number => from + (to - from) * part;

/** It slides to the edge, drifts out past it, and then rises and shrinks into the sky. */
function lanternRises({ put, at, fade, move }: Stage, from: Cell, edge: Cell): void {
  const [start, end] = [at(from), at(edge)];
  const [slid, out, risen] = [easeOut(fade(0, 200)), easeOut(move(150, 1100)), move(150, 2200)];
  const sway = Math.sin(risen * 5 + edge.col) * 0.35 * risen;
  const spot = {
    ...end,
    x: between(start.x, end.x, slid) + (Math.sign(end.x - start.x) * 0.9 * out + sway) * end.size,
    y: between(start.y, end.y, slid) + (Math.sign(end.y - start.y) * 0.5 * out - 2.2 * risen ** 1.6) * end.size,
    size: end.size * (1 + 0.3 * out - 0.85 * risen),
    opacity: 1 - fade(1400, 2200),
  };
  putOn(put, end, [0, 0], 0.6 + out, { shape: "glow", value: 1, colour: GOLD, opacity: 0.7 * (1 - fade(150, 900)) });
  putLantern(put, spot, edge.col);
}

/** A key flies to each lock, and the padlock springs off and falls. */
function locksOpen({ put, at, fade, move }: Stage, colour: number, keys: Cell[], cells: Cell[]): void {
  const paint = rgb(LOCK_COLOURS[colour]);
  for (const [index, cell] of cells.entries()) {
    const [key, lock] = [at(keys[index % keys.length]), at(cell)];
    const [flown, fallen] = [easeOut(move(0, 320)), move(300, 900)];
    const flying = { ...lock, x: between(key.x, lock.x, flown), y: between(key.y, lock.y, flown) };
    const drop = [
      PADLOCK_AT[0] + (pseudoRandom(index) - 0.5) * fallen,
      PADLOCK_AT[1] + fallen * (3 * fallen - 1.5),
    ] as const;
    putOn(put, lock, [0, 0], 0.5 + 0.2 * fallen, { shape: "casing", colour: paint, opacity: 1 - fade(250, 550) });
    putOn(put, lock, drop, 0.21, { ...picture(PADLOCK_PICTURES[colour]), opacity: 1 - fade(600, 900) });
    if (flown > 0)
      putOn(put, flying, PADLOCK_AT, 0.24, { ...picture(KEY_PICTURES[colour]), opacity: 1 - fade(280, 380) });
  }
}

function sparksFly({ put, at, fade, move }: Stage, cell: Cell): void {
  const spot = at(cell);
  putOn(put, spot, [0, 0], 1 + move(0, 300), { shape: "glow", value: 1, colour: GOLD, opacity: 1 - fade(60, 520) });
  const flown = easeOut(move(0, 800));
  for (let spark = 0; flown > 0 && spark < SPARKS_IN_A_BLAST; spark++) {
    const [angle, reach] = [spark * 2.4, (1 + 1.4 * pseudoRandom(spark)) * flown];
    const offset = [Math.cos(angle) * reach, Math.sin(angle) * reach + 0.5 * move(200, 1000) ** 2] as const;
    putOn(put, spot, offset, 0.24, { shape: "spark", value: spark, opacity: 1 - fade(450, 1000) });
  }
}

function puffsRise({ put, at, fade, move }: Stage, cell: Cell, colour: typeof SMOKE, lastMs: number): void {
  for (let puff = 0; puff < 5; puff++) {
    const [bornMs, endMs] = [(puff * lastMs) / 12, lastMs * (0.65 + puff / 15)];
    const risen = easeOut(move(bornMs, endMs));
    const offset = [(pseudoRandom(puff) - 0.6) * 0.7 * risen, -0.2 - risen] as const;
    const opacity = 0.8 * fade(bornMs, bornMs + 90) * (1 - fade(bornMs, endMs));
    putOn(put, at(cell), offset, 0.25 + 0.35 * risen, { shape: "glow", colour, opacity });
  }
}

export function putEffect(put: Put, scene: BoardScene, effect: GoalEvent & Lifetime): void {
  const fade = (fromMs: number, toMs: number): number => ramp(scene.nowMs - effect.bornMs, fromMs, toMs);
  const at = (cell: Cell): Spot => spotOf(scene, { cell, movements: [] });
  const stage: Stage = { put, at, fade, move: scene.reducedMotion ? () => 0 : fade };
  if (effect.type === "lanternFreed") lanternRises(stage, effect.from, effect.at);
  if (effect.type === "lockOpened") locksOpen(stage, colourOfKeys(effect.face), effect.keys, effect.cells);
  for (const cell of "cells" in effect ? effect.cells : []) {
    if (effect.type === "firecrackerBurst") sparksFly(stage, cell);
    if (effect.type === "fuseBurntDown") puffsRise(stage, cell, SMOKE, 2000);
    if (effect.type === "orderServed") puffsRise(stage, cell, STEAM, 1100);
  }
}
