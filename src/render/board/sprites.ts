// Fills the sprite pass: over the tiles: points, turn marks and the cursor.
import { centreOf, type Point, pathPoint, playBox } from "../../layout/camera.ts";
import { spring } from "../../layout/motion.ts";
import type { HitEffect } from "../../model/view.ts";
import { blend, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import { easeOut, ramp } from "../easing.ts";
import type { BoardScene } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { glyphSlot } from "./atlas.ts";
import { TIERS } from "./tiers.ts";

/** As sprite.frag numbers them. */
const SHAPES = { glyph: 0, badge: 1, cursor: 2, sights: 3 } as const;

/** In a very quick chain, more numbers than this would only hide the board. */
const MOST_POINTS = 3;

const GOOD_TURN = rgb(0x3c4260);
const CURSOR = rgb(0x5ff2ff);
const RIVAL_CURSOR = rgb(0xffb020);

type Sprite = { shape: keyof typeof SHAPES; at: Point; radius: number; value?: number; colour: Rgb; opacity: number };

function put(pass: Pass, { shape, at, radius, value = 0, colour, opacity }: Sprite): void {
  if (opacity <= 0) return;
  pass.put(at.x, at.y, radius, radius).put(SHAPES[shape], value, 0, 0).put(colour[0], colour[1], colour[2], opacity);
}

function putPoints(pass: Pass, hit: HitEffect, end: Point, age: number, { camera, calm }: BoardScene): void {
  const text = `+${hit.points}`;
  const radius = camera.cell * (0.27 + 0.025 * hit.tier) * (calm ? 1 : spring(ramp(age, 0, 220), 3));
  const advance = radius * 1.08;
  const box = playBox(camera);
  const overhang = Math.min(box.width / 2, (advance * text.length) / 2);
  const x = Math.min(Math.max(end.x, box.x + overhang), box.x + box.width - overhang);
  const y = end.y - (calm ? 0 : camera.cell * 0.5 * easeOut(ramp(age, 60, 950)));
  const colour = blend(TIERS[hit.tier].colour, WHITE, 0.65);
  const opacity = 1 - ramp(age, 650, 950);
  for (let index = 0; index < text.length; index++) {
    const at = { x: x + (index - (text.length - 1) / 2) * advance, y };
    put(pass, { shape: "glyph", at, radius, value: glyphSlot(text[index]), colour, opacity });
  }
}

/** Numbers the two turns that are allowed, and crosses out the rest. */
function putTurns(pass: Pass, corners: Point[], opacity: number, cell: number): void {
  const radius = cell * 0.19;
  for (const [turn, at] of corners.entries()) {
    const excess = turn >= 2;
    put(pass, { shape: "badge", at, radius, value: Number(excess), colour: excess ? RED : GOOD_TURN, opacity });
    if (excess) continue;
    put(pass, {
      shape: "glyph",
      at,
      radius: radius * 0.72,
      value: glyphSlot(String(turn + 1)),
      colour: WHITE,
      opacity,
    });
  }
}

export function putOverlays(pass: Pass, scene: BoardScene): void {
  const { view, camera, nowMs, cursor } = scene;
  const latest = view.hits
    .toSorted((first, second) => first.bornMs - second.bornMs || first.points - second.points)
    .slice(-MOST_POINTS);
  for (const hit of latest) putPoints(pass, hit, centreOf(camera, hit.to), nowMs - hit.bornMs, scene);
  for (const { kind, points, bornMs, durationMs } of view.paths) {
    if (kind !== "refusal") continue;
    const corners = points.slice(1, -1).map((corner) => pathPoint(camera, corner));
    putTurns(pass, corners, 1 - ramp(nowMs - bornMs, durationMs - 300, durationMs), camera.cell);
  }
  const armed = scene.hud.status.bombArmed;
  const aim = cursor ?? (armed ? scene.hover : null);
  if (!aim) return;
  const colour = armed ? RED : scene.rival ? RIVAL_CURSOR : CURSOR;
  const [at, radius] = [centreOf(camera, aim), camera.cell * 0.7];
  put(pass, { shape: armed ? "sights" : "cursor", at, radius, value: camera.cell, colour, opacity: 1 });
}
