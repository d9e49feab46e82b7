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

/** A `glow` fades towards its faint edge, and adds light more than it covers. */
type Band = { faint: number; full: number; colour: Rgb; opacity: number; glow?: boolean; lit?: number };
type Outline = readonly [x: number, y: number, halfWidth: number, halfHeight: number];

function put(pass: Pass, outline: Outline, { faint, full, colour, opacity, glow, lit = 1 }: Band): void {
  pass
    .put(...outline)
    .put(faint, full, glow ? 1 : 0, lit)
    .put(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity * (glow ? 0.4 : 1));
}

export function putPlate(pass: Pass, { camera, hud }: BoardScene, highContrast: boolean): void {
  const { x, y, width, height } = playBox(camera);
  const outline: Outline = [x + width / 2, y + height / 2, width / 2, height / 2];
  const edge = camera.cell * (MARGIN - 0.04);
  const line = (halfWidth: number): Pick<Band, "faint" | "full"> => ({
    faint: Math.max(0, edge - halfWidth - 0.5),
    full: edge + halfWidth + 0.5,
  });
  const hair = Math.max(1, camera.cell * 0.012);
  put(pass, outline, { faint: FILLED, full: edge, colour: SMOKE, opacity: highContrast ? 0.97 : 0.4 });
  put(pass, outline, { ...line(hair / 2), colour: GOLD, opacity: 0.4 });

  if (hud.status.bombArmed || hud.clockStands) {
    const colour = hud.status.bombArmed ? RED : HINT;
    put(pass, outline, { faint: 0, full: edge, colour, opacity: 0.8, glow: true });
  }

  const { count, tier, gauge: lit } = hud.combo;
  if (count === 0 || hud.status.outcome !== "playing") return;
  const { colour, heat } = TIERS[tier];
  for (const faint of [0, edge * 2])
    put(pass, outline, { faint, full: edge, colour, opacity: 0.2 + 0.35 * heat, glow: true, lit });
  put(pass, outline, { ...line(hair * 0.9 * (1 + heat)), colour: blend(colour, WHITE, 0.35), opacity: 1, lit });
}

export function putWaves(pass: Pass, { camera }: BoardScene, waves: readonly Wave[]): void {
  for (const { centre, radius, width, strength, colour } of waves) {
    const { x, y } = centreOf(camera, centre);
    const [faint, full] = [(radius - width) * camera.cell, radius * camera.cell];
    put(pass, [x, y, 0, 0], { faint, full, colour: blend(colour, WHITE, 0.25), opacity: strength, glow: true });
  }
}
