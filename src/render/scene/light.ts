// The scenery's light. It follows the time, the combo and the clock slowly, so that the sky never jumps.
import type { Sky } from "../../content/sceneries.ts";
import { TIERS } from "../board/tiers.ts";
import { blend, blendVivid, type Rgb, rgb } from "../colours.ts";
import { approach } from "../easing.ts";
import type { Frame } from "../frame.ts";

/** `colours` are the zenith's, the middle's, the horizon's and the ink's. `moonY` is a part of the height. */
export type Light = Readonly<{ seconds: number; heat: number; urgency: number; moonY: number; colours: Rgb[] }>;

const MOON_Y = 0.125;
const SECONDS_PER_SKY = 16;
const FESTIVAL: Sky = [0x4a1038, 0xd03a3a, 0xffb648];
/** The most that its halo changes a channel, for a move of the whole height. */
const MOON_WEIGHT = 2;

function coloursAt({ staging, seconds }: Frame, heat: number): Rgb[] {
  const { skies, ink } = staging.scenery;
  const turn = seconds / SECONDS_PER_SKY;
  const from = skies[Math.floor(turn) % skies.length];
  const to = skies[Math.floor(turn + 1) % skies.length];
  const band = (index: number): Rgb =>
    blendVivid(blendVivid(rgb(from[index]), rgb(to[index]), turn % 1), rgb(FESTIVAL[index]), heat * 0.85);
  return [band(0), band(1), band(2), rgb(ink)];
}

function heatOf({ boards, celebration }: Frame): number {
  if (celebration !== null) return 0.7;
  const hud = boards.at(0)?.hud;
  return hud?.status.outcome === "playing" ? TIERS[hud.combo.tier].heat : 0;
}

/** A red edge that beats once a second, with the clock. */
function urgencyOf({ boards, staging }: Frame): number {
  const board = boards.at(0);
  if (!board?.hud.timeIsLow || board.covered) return 0;
  return staging.reducedMotion ? 0.5 : 0.5 + 0.25 * Math.cos(((board.hud.clock.leftMs ?? 0) / 1000) * 2 * Math.PI);
}

export function firstLight(frame: Frame): Light {
  return { seconds: frame.seconds, heat: 0, urgency: 0, moonY: MOON_Y, colours: coloursAt(frame, 0) };
}

export function nextLight(before: Light, frame: Frame): Light {
  const { width, height, reducedMotion } = frame.staging;
  const elapsed = frame.seconds - before.seconds;
  const wanted = heatOf(frame);
  const heat = before.heat + (wanted - before.heat) * approach(elapsed, wanted > before.heat ? 0.35 : 0.7);
  const urgency = before.urgency + (urgencyOf(frame) - before.urgency) * approach(elapsed, 0.08);
  const part = approach(elapsed, 0.12);
  const colours = coloursAt(frame, heat).map((colour, band) => blend(before.colours[band], colour, part));
  // The moon leaves where boards take the whole width: it would glare through the gaps.
  const moonPlace = frame.boards.length > (width < height ? 0 : 1) ? -MOON_Y : MOON_Y;
  const moonY = before.moonY + (moonPlace - before.moonY) * (reducedMotion ? 1 : approach(elapsed, 0.2));
  return { seconds: frame.seconds, heat, urgency, moonY, colours };
}

/** How differently two lights paint the scenery: the most that a channel of a colour differs. */
export function lightChange(before: Light, after: Light): number {
  let change = Math.abs(after.moonY - before.moonY) * MOON_WEIGHT;
  for (let band = 0; band < after.colours.length; band++) {
    for (let channel = 0; channel < 3; channel++)
      change = Math.max(change, Math.abs(after.colours[band][channel] - before.colours[band][channel]));
  }
  return change;
}
