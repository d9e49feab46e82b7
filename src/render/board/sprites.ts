// Fills the sprite pass, over the tiles: points, turn marks and the cursor.
import { centreOf, type Point, pathPoint, playBox } from "../../layout/camera.ts";
import type { HitEffect, Lifetime } from "../../model/view.ts";
import { blend, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { BoardScene } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { glyphSlot } from "./atlas.ts";
import { TIERS } from "./tiers.ts";

/** As sprite.frag numbers them. */
const SHAPES = { points: 0, glyph: 1, badge: 2, cursor: 3, sights: 4 } as const;

/** In a very quick chain, more numbers than this would only hide the board. */
const MOST_POINTS = 3;

const GOOD_TURN = rgb(0x3c4260);
const CURSOR = rgb(0x5ff2ff);
const RIVAL_CURSOR = rgb(0xffb020);

/** `across` is its place in a number, in radii from the middle. */
type Sprite = {
  shape: keyof typeof SHAPES;
  at: Point;
  radius: number;
  value: number;
  colour: Rgb;
  opacity?: number;
  across?: number;
  ageMs?: number;
};

type Put = (sprite: Sprite) => void;

/** From one digit to the next, in radii. */
const ADVANCE = 1.08;

function putPoints(put: Put, hit: HitEffect & Lifetime, { camera, nowMs }: BoardScene): void {
  const text = `+${hit.points}`;
  const radius = camera.cell * (0.27 + 0.025 * hit.tier);
  const box = playBox(camera);
  const overhang = Math.min(box.width / 2, (radius * ADVANCE * text.length) / 2);
  const { x, y } = centreOf(camera, hit.to);
  const at = { x: Math.min(Math.max(x, box.x + overhang), box.x + box.width - overhang), y };
  const colour = blend(TIERS[hit.tier].colour, WHITE, 0.65);
  for (const [index, glyph] of [...text].entries()) {
    const across = (index - (text.length - 1) / 2) * ADVANCE;
    put({ shape: "points", at, radius, value: glyphSlot(glyph), colour, across, ageMs: nowMs - hit.bornMs });
  }
}

/** Numbers the two turns that are allowed, and crosses out the rest. */
function putTurns(put: Put, corners: Point[], opacity: number, cell: number): void {
  const radius = cell * 0.19;
  for (const [turn, at] of corners.entries()) {
    const excess = turn >= 2;
    put({ shape: "badge", at, radius, value: Number(excess), colour: excess ? RED : GOOD_TURN, opacity });
    if (excess) continue;
    put({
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
  const { view, camera, nowMs, cursor, seat } = scene;
  const put: Put = ({ shape, at, radius, value, colour, opacity = 1, across = 0, ageMs = 0 }) => {
    pass
      .put(at.x, at.y, radius, across)
      .put(SHAPES[shape], value, seat, ageMs)
      .put(colour[0], colour[1], colour[2], opacity);
  };
  const latest = view.hits
    .toSorted((first, second) => first.bornMs - second.bornMs || first.points - second.points)
    .slice(-MOST_POINTS);
  // A later number takes the place of one that it would run into.
  for (const [index, hit] of latest.entries()) {
    const at = centreOf(camera, hit.to);
    const later = latest.slice(index + 1).map(({ to }) => centreOf(camera, to));
    if (!later.some(({ x, y }) => y === at.y && Math.abs(x - at.x) < 2 * camera.cell)) putPoints(put, hit, scene);
  }
  for (const { kind, points, bornMs, durationMs } of view.paths) {
    if (kind !== "refusal") continue;
    const corners = points.slice(1, -1).map((corner) => pathPoint(camera, corner));
    putTurns(put, corners, 1 - ramp(nowMs - bornMs, durationMs - 300, durationMs), camera.cell);
  }
  const armed = scene.hud.status.bombArmed;
  const aim = cursor ?? (armed ? scene.hover : null);
  if (!aim) return;
  const colour = armed ? RED : seat > 0 ? RIVAL_CURSOR : CURSOR;
  const [at, radius] = [centreOf(camera, aim), camera.cell * 0.7];
  put({ shape: armed ? "sights" : "cursor", at, radius, value: camera.cell, colour });
}
