// Builds the instances of the sprite pass, which lies over the tiles: score pop-ups, the markers on the turns of a
// refused path, the cursor, and all that shows the goals.
import { centreOf, type Point, pathPoint, playBox } from "../../layout/camera.ts";
import type { HitEffect, Lifetime } from "../../model/view.ts";
import { blend, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { InstanceList } from "../instance-list.ts";
import { glyphSlot } from "./atlas.ts";
import type { BoardScene } from "./board-scene.ts";
import { TIERS } from "./tiers.ts";

/** These numbers must match sprite.frag. */
const SHAPES = {
  score: 0,
  glyph: 1,
  badge: 2,
  cursor: 3,
  crosshair: 4,
  lantern: 5,
  glow: 6,
  spark: 7,
  casing: 8,
} as const;

/** In a very quick combo, more pop-ups than this would only hide the board. */
const MAX_SCORES = 3;

const LEGAL_TURN = rgb(0x3c4260);
const CURSOR = rgb(0x5ff2ff);
const RIVAL_CURSOR = rgb(0xffb020);

/**
 * `value` depends on the shape, as sprite.vert describes. `across` is a digit's offset from the middle of its number,
 * in radii.
 */
export type Sprite = {
  shape: keyof typeof SHAPES;
  at: Point;
  radius: number;
  value: number;
  colour: Rgb;
  opacity?: number;
  across?: number;
  ageMs?: number;
};

export type Put = (sprite: Sprite) => void;

/** The distance from one digit to the next, in radii. */
export const DIGIT_ADVANCE = 1.08;

function putScore(put: Put, hit: HitEffect & Lifetime, { camera, nowMs }: BoardScene): void {
  const text = `+${hit.points}`;
  const radius = camera.cell * (0.27 + 0.025 * hit.tier);
  const box = playBox(camera);
  const overhang = Math.min(box.width / 2, (radius * DIGIT_ADVANCE * text.length) / 2);
  const { x, y } = centreOf(camera, hit.to);
  const at = { x: Math.min(Math.max(x, box.x + overhang), box.x + box.width - overhang), y };
  const colour = blend(TIERS[hit.tier].colour, WHITE, 0.65);
  for (const [index, glyph] of [...text].entries()) {
    const across = (index - (text.length - 1) / 2) * DIGIT_ADVANCE;
    put({ shape: "score", at, radius, value: glyphSlot(glyph), colour, across, ageMs: nowMs - hit.bornMs });
  }
}

/** Numbers the two turns that are allowed, and crosses out the rest. */
function putTurns(put: Put, corners: Point[], opacity: number, cell: number): void {
  const radius = cell * 0.19;
  for (const [turn, at] of corners.entries()) {
    const excess = turn >= 2;
    put({ shape: "badge", at, radius, value: Number(excess), colour: excess ? RED : LEGAL_TURN, opacity });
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

function putScores(put: Put, scene: BoardScene): void {
  const { view, camera } = scene;
  const latest = [...view.hits]
    .sort((first, second) => first.bornMs - second.bornMs || first.points - second.points)
    .slice(-MAX_SCORES);
  // A pop-up is left out if a later one would overlap it.
  for (const [index, hit] of latest.entries()) {
    const at = centreOf(camera, hit.to);
    const later = latest.slice(index + 1).map(({ to }) => centreOf(camera, to));
    if (!later.some(({ x, y }) => y === at.y && Math.abs(x - at.x) < 2 * camera.cell)) putScore(put, hit, scene);
  }
}

function putRefusals(put: Put, { view, camera, nowMs }: BoardScene): void {
  for (const { kind, points, bornMs, durationMs } of view.paths) {
    if (kind !== "refusal") continue;
    const corners = points.slice(1, -1).map((corner) => pathPoint(camera, corner));
    putTurns(put, corners, 1 - ramp(nowMs - bornMs, durationMs - 300, durationMs), camera.cell);
  }
}

function putCursor(put: Put, { camera, cursor, hover, hud, boardIndex }: BoardScene): void {
  const armed = hud.status.bombArmed;
  const aim = cursor ?? (armed ? hover : null);
  if (!aim) return;
  const colour = armed ? RED : boardIndex > 0 ? RIVAL_CURSOR : CURSOR;
  const [at, radius] = [centreOf(camera, aim), camera.cell * 0.7];
  put({ shape: armed ? "crosshair" : "cursor", at, radius, value: camera.cell, colour });
}

export function putOverlays(list: InstanceList, scene: BoardScene): void {
  const put: Put = ({ shape, at, radius, value, colour, opacity = 1, across = 0, ageMs = 0 }) => {
    list
      .put(at.x, at.y, radius, across)
      .put(SHAPES[shape], value, scene.boardIndex, ageMs)
      .put(colour[0], colour[1], colour[2], opacity);
  };
  scene.goalLook?.putSprites(put, scene);
  // Digits would be too small to read on a miniature.
  if (!scene.miniature) {
    putScores(put, scene);
    putRefusals(put, scene);
  }
  putCursor(put, scene);
}
