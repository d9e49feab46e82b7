// Fills the band pass, under the tiles: the plate, the combo gauge that burns along its edge, and the waves.
import { MARGIN, playBox } from "../../layout/camera.ts";
import { blend, GOLD, HINT, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import type { BoardScene } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { TIERS } from "./tiers.ts";
import type { Wave } from "./waves.ts";

const STEPS_PER_CORNER = 20;
export const BAND_VERTICES = 2 * (4 * STEPS_PER_CORNER + 1);

const SMOKE = rgb(0x050612);
const FILLED = -1;

/** As band.vert numbers them. A gauge is lit as far as the combo lasts. */
const KINDS = { steady: 0, gauge: 1, wave: 2 } as const;

/** Between two radii in pixels. A glow fades towards `faint`, and adds light more than it covers. */
type Band = { faint: number; full: number; glows: boolean; colour: Rgb; opacity: number };

function putBand(pass: Pass, { faint, full, glows, colour, opacity }: Band): Pass {
  return pass
    .put(faint, full, Number(glows), 0)
    .put(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity * (glows ? 0.4 : 1));
}

export function putPlate(pass: Pass, { camera, hud, seat }: BoardScene, highContrast: boolean): void {
  const { x, y, width, height } = playBox(camera);
  const edge = camera.cell * (MARGIN - 0.04);
  const hair = Math.max(1, camera.cell * 0.012);
  function put(kind: keyof typeof KINDS, band: Band): void {
    putBand(pass.put(x + width / 2, y + height / 2, width / 2, height / 2), band).put(seat, KINDS[kind], 0, 0);
  }
  const glow = (faint: number, colour: Rgb, opacity: number): Band => ({
    faint,
    full: edge,
    glows: true,
    colour,
    opacity,
  });
  const line = (halfWidth: number, colour: Rgb, opacity: number): Band => {
    return { faint: Math.max(0, edge - halfWidth - 0.5), full: edge + halfWidth + 0.5, glows: false, colour, opacity };
  };
  put("steady", { faint: FILLED, full: edge, glows: false, colour: SMOKE, opacity: highContrast ? 0.97 : 0.4 });
  put("steady", line(hair / 2, GOLD, 0.4));
  if (hud.status.bombArmed || hud.clockStands) put("steady", glow(0, hud.status.bombArmed ? RED : HINT, 0.8));

  const { count, tier } = hud.combo;
  if (count === 0 || hud.status.outcome !== "playing") return;
  const { colour, heat } = TIERS[tier];
  for (const faint of [0, edge * 2]) put("gauge", glow(faint, colour, 0.2 + 0.35 * heat));
  put("gauge", line(hair * 0.9 * (1 + heat), blend(colour, WHITE, 0.35), 1));
}

export function putWaves(pass: Pass, waves: readonly Wave[]): void {
  for (const { seat, centre, ageMs, durationMs, reach, colour } of waves) {
    const band = { faint: 0, full: reach, glows: true, colour: blend(colour, WHITE, 0.25), opacity: 1 };
    putBand(pass.put(centre.x, centre.y, 0, 0), band).put(seat, KINDS.wave, ageMs, durationMs);
  }
}
