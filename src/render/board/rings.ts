// Builds the instances of the ring pass, which lies under the tiles: the dark panel behind the board, the combo gauge
// along the panel's edge, and the shock waves.
import { MARGIN, playBox } from "../../layout/camera.ts";
import { milestonesReached } from "../../model/milestones.ts";
import { blend, GOLD, HINT, RED, type Rgb, rgb, WHITE } from "../colours.ts";
import type { InstanceList } from "../instance-list.ts";
import type { BoardScene } from "./board-scene.ts";
import { TIERS } from "./tiers.ts";
import type { Wave } from "./waves.ts";

const STEPS_PER_CORNER = 20;
export const RING_VERTICES = 2 * (4 * STEPS_PER_CORNER + 1);

const PANEL_COLOUR = rgb(0x050612);
const MILESTONE_COLOURS = [rgb(0x3cf0b0), rgb(0xc890ff)];
/** As a `faintRadius`, this fills the whole inside of the ring. */
const FILLED = -1;

/** These numbers must match ring.vert. A gauge is lit only in part, to show how much time the combo has left. */
const KINDS = { steady: 0, gauge: 1, wave: 2 } as const;

/**
 * The area between two distances from a box, in pixels. One that `glows` fades out towards `faintRadius`, and is
 * blended mostly by addition.
 */
type Ring = { faintRadius: number; fullRadius: number; glows: boolean; colour: Rgb; opacity: number };

function putRing(list: InstanceList, { faintRadius, fullRadius, glows, colour, opacity }: Ring): InstanceList {
  return list
    .put(faintRadius, fullRadius, Number(glows), 0)
    .put(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity * (glows ? 0.4 : 1));
}

export function putPanel(list: InstanceList, { camera, hud, boardIndex, highContrast }: BoardScene): void {
  const { x, y, width, height } = playBox(camera);
  const edge = camera.cell * (MARGIN - 0.04);
  const hairline = Math.max(1, camera.cell * 0.012);
  function put(kind: keyof typeof KINDS, ring: Ring): void {
    putRing(list.put(x + width / 2, y + height / 2, width / 2, height / 2), ring).put(boardIndex, KINDS[kind], 0, 0);
  }
  function glow(faintRadius: number, colour: Rgb, opacity: number): Ring {
    return { faintRadius, fullRadius: edge, glows: true, colour, opacity };
  }
  function line(halfWidth: number, colour: Rgb, opacity: number): Ring {
    const faintRadius = Math.max(0, edge - halfWidth - 0.5);
    return { faintRadius, fullRadius: edge + halfWidth + 0.5, glows: false, colour, opacity };
  }
  const opacity = highContrast ? 0.97 : 0.4;
  put("steady", { faintRadius: FILLED, fullRadius: edge, glows: false, colour: PANEL_COLOUR, opacity });
  put("steady", line(hairline / 2, GOLD, 0.4));
  if (hud.status.bombArmed || hud.clockStands) put("steady", glow(0, hud.status.bombArmed ? RED : HINT, 0.8));

  const { count, tier } = hud.combo;
  if (count === 0 || hud.status.outcome !== "playing") return;
  const { heat } = TIERS[tier];
  const colour = [TIERS[tier].colour, ...MILESTONE_COLOURS][milestonesReached(count)];
  for (const faintRadius of [0, edge * 2]) put("gauge", glow(faintRadius, colour, 0.2 + 0.35 * heat));
  put("gauge", line(hairline * 0.9 * (1 + heat), blend(colour, WHITE, 0.35), 1));
}

export function putWaveRings(list: InstanceList, waves: readonly Wave[], boardIndex: number): void {
  for (const { centre, ageMs, durationMs, reach, colour } of waves) {
    const ring = { faintRadius: 0, fullRadius: reach, glows: true, colour: blend(colour, WHITE, 0.25), opacity: 1 };
    putRing(list.put(centre.x, centre.y, 0, 0), ring).put(boardIndex, KINDS.wave, ageMs, durationMs);
  }
}
