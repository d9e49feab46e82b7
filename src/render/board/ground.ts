// Fills the band pass, under the tiles: the plate, the combo gauge that burns along its edge, and the waves.
import { centreOf, MARGIN, playBox } from "../../layout/camera.ts";
import { blend, GOLD, HINT, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import type { BoardScene } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { TIERS } from "./tiers.ts";
import type { Wave } from "./waves.ts";

const STEPS_PER_CORNER = 20;
export const BAND_VERTICES = 4 * STEPS_PER_CORNER * 6;

const SMOKE = rgb(0x050612);
const FILLED = -1;

/** The centre, and the half-size without the corners. */
type Outline = { x: number; y: number; halfWidth: number; halfHeight: number };

/** Between two radii, it fades towards the `faint` one, and adds light more than it covers. */
function putGlow(pass: Pass, box: Outline, faint: number, full: number, colour: Rgb, opacity: number, lit = 1): void {
  pass
    .put(box.x, box.y, box.halfWidth, box.halfHeight)
    .put(faint, full, 1, lit)
    .put(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity * 0.4);
}

function putSolid(pass: Pass, box: Outline, inner: number, outer: number, colour: Rgb, opacity: number, lit = 1): void {
  pass
    .put(box.x, box.y, box.halfWidth, box.halfHeight)
    .put(inner, outer, 0, lit)
    .put(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity);
}

export function putPlate(pass: Pass, { camera, hud }: BoardScene, highContrast: boolean): void {
  const { x, y, width, height } = playBox(camera);
  const box: Outline = { x: x + width / 2, y: y + height / 2, halfWidth: width / 2, halfHeight: height / 2 };
  const edge = camera.cell * (MARGIN - 0.04);
  const putLine = (halfWidth: number, colour: Rgb, opacity: number, lit: number): void =>
    putSolid(pass, box, Math.max(0, edge - halfWidth - 0.5), edge + halfWidth + 0.5, colour, opacity, lit);
  const hair = Math.max(1, camera.cell * 0.012);
  putSolid(pass, box, FILLED, edge, SMOKE, highContrast ? 0.97 : 0.4);
  putLine(hair / 2, GOLD, 0.4, 1);
  if (hud.status.bombArmed || hud.clockStands) putGlow(pass, box, 0, edge, hud.status.bombArmed ? RED : HINT, 0.8);

  const { count, tier, gauge } = hud.combo;
  if (count === 0 || hud.status.outcome !== "playing") return;
  const { colour, heat } = TIERS[tier];
  putGlow(pass, box, 0, edge, colour, 0.2 + 0.35 * heat, gauge);
  putGlow(pass, box, edge * 2, edge, colour, 0.2 + 0.35 * heat, gauge);
  putLine(hair * 0.9 * (1 + heat), blend(colour, WHITE, 0.35), 1, gauge);
}

export function putWaves(pass: Pass, { camera }: BoardScene, waves: readonly Wave[]): void {
  for (const { centre, radius, width, strength, colour } of waves) {
    const { x, y } = centreOf(camera, centre);
    const ring: Outline = { x, y, halfWidth: 0, halfHeight: 0 };
    putGlow(pass, ring, (radius - width) * camera.cell, radius * camera.cell, blend(colour, WHITE, 0.25), strength);
  }
}
