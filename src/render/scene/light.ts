// The background's lighting. It follows the time of day, the combo, the Festival and the clock with smoothing, so that the sky never
// changes abruptly.
import type { Sky } from "../../content/sceneries.ts";
import { milestonesReached } from "../../model/milestones.ts";
import { TIERS } from "../board/tiers.ts";
import { blend, blendVivid, type Rgb, rgb } from "../colours.ts";
import { ramp, smoothingStep } from "../easing.ts";
import type { Frame } from "../frame.ts";

/**
 * `heat` is how far a combo has warmed the sky, and `urgency` is the strength of the low-time warning, both from 0 to
 * 1. `moonY` is a fraction of the height. `colours` are those of the zenith, the middle sky, the horizon and the ink.
 */
export type Light = Readonly<{
  seconds: number;
  heat: number;
  urgency: number;
  moonY: number;
  /** How far the mountains have come out of the mist, from 0 to 1. They are painted after the first picture. */
  mountains: number;
  colours: Rgb[];
  effects: SkyEffects;
  /** The colours that `colours` are moving towards, and when they were mixed. */
  aim: Readonly<{ seconds: number; colours: readonly Rgb[] }>;
}>;

/** Each runs from 0 to 1. A chain's two milestones bring `aurora` and `rays`, and winning in one chain brings `dawn`. */
type SkyEffects = Readonly<Record<"festival" | "aurora" | "rays" | "dawn", number>>;

const NO_EFFECTS: SkyEffects = { festival: 0, aurora: 0, rays: 0, dawn: 0 };

/** A sky that covers no more than this changes no colour. */
const UNSEEN = 1 / 512;
const MOON_Y = 0.125;
const UNVEILING_SECONDS = 0.6;
const SECONDS_PER_SKY = 16;
const WARM_SKY: Sky = [0x4a1038, 0xd03a3a, 0xffb648];
const EFFECT_SKIES: Readonly<Record<keyof SkyEffects, Sky>> = {
  festival: [0x07052c, 0x2c1168, 0xe0407a],
  aurora: [0x03101f, 0x06404c, 0x2fbf9f],
  rays: [0x1c0650, 0x7418b8, 0xff8ad0],
  dawn: [0x4a0c2c, 0xb8401c, 0xffd070],
};
/** Converts a move of the moon, as a fraction of the height, into the most that its halo changes a colour channel. */
const MOON_WEIGHT = 2;
/** Mixing the skies is costly, and the colours take longer than this to follow their aim anyway. */
const AIM_SECONDS = 0.08;

/** Each effect's sky covers those before it. A Festival's night gives way only to the last tier of a combo. */
function coloursAt({ settings, seconds }: Frame, heat: number, effects: SkyEffects): Rgb[] {
  const { skies, ink } = settings.scenery;
  const turn = seconds / SECONDS_PER_SKY;
  const from = skies[Math.floor(turn) % skies.length];
  const to = skies[Math.floor(turn + 1) % skies.length];
  const covers: [Sky, number][] = [
    [to, turn % 1],
    [WARM_SKY, heat * 0.85],
    [EFFECT_SKIES.festival, effects.festival * (1 - 0.7 * ramp(heat, 0.75, 1))],
    [EFFECT_SKIES.aurora, effects.aurora],
    [EFFECT_SKIES.rays, effects.rays],
    [EFFECT_SKIES.dawn, effects.dawn],
  ];
  function colourAt(index: number): Rgb {
    let colour = rgb(from[index]);
    for (const [sky, part] of covers) if (part > UNSEEN) colour = blendVivid(colour, rgb(sky[index]), part);
    return colour;
  }
  return [colourAt(0), colourAt(1), colourAt(2), rgb(ink)];
}

function heatOf({ boards, celebration }: Frame): number {
  if (celebration !== null) return 0.7;
  const hud = boards.at(0)?.hud;
  return hud?.status.outcome === "playing" ? TIERS[hud.combo.tier].heat : 0;
}

function nextEffects(before: SkyEffects, { boards, celebration }: Frame, elapsed: number): SkyEffects {
  const hud = boards.at(0)?.hud;
  const milestones = hud?.status.outcome === "playing" ? milestonesReached(hud.combo.count) : 0;
  const dawn = celebration !== null && hud?.unbroken === true;
  const step = smoothingStep(elapsed, 0.25);
  const towards = (now: number, wanted: boolean): number => now + (Number(wanted) - now) * step;
  return {
    festival: towards(before.festival, hud?.festival.active === true),
    aurora: towards(before.aurora, milestones >= 1),
    rays: towards(before.rays, milestones >= 2 || dawn),
    dawn: towards(before.dawn, dawn),
  };
}

/** The strength of the red border that pulses once a second while time is running out. */
function urgencyOf({ boards, settings }: Frame): number {
  const board = boards.at(0);
  if (!board?.hud.timeIsLow || board.covered) return 0;
  return settings.reducedMotion ? 0.5 : 0.5 + 0.25 * Math.cos(((board.hud.clock.leftMs ?? 0) / 1000) * 2 * Math.PI);
}

export function firstLight(frame: Frame): Light {
  const colours = coloursAt(frame, 0, NO_EFFECTS);
  const { seconds } = frame;
  return {
    seconds,
    heat: 0,
    urgency: 0,
    moonY: MOON_Y,
    mountains: 0,
    colours,
    effects: NO_EFFECTS,
    aim: { seconds, colours },
  };
}

export function nextLight(before: Light, frame: Frame, hasMountains: boolean): Light {
  const { width, height, reducedMotion } = frame.settings;
  const elapsed = frame.seconds - before.seconds;
  const wanted = heatOf(frame);
  // Against a Festival's night the same heat changes the colours far more, and each step of colour costs a repaint.
  const warmsQuickly = wanted > before.heat && before.effects.festival < 0.5;
  const heat = before.heat + (wanted - before.heat) * smoothingStep(elapsed, warmsQuickly ? 0.35 : 0.7);
  const urgency = before.urgency + (urgencyOf(frame) - before.urgency) * smoothingStep(elapsed, 0.08);
  const part = smoothingStep(elapsed, 0.12);
  const effects = nextEffects(before.effects, frame, elapsed);
  const aimHolds = Math.abs(frame.seconds - before.aim.seconds) < AIM_SECONDS;
  const aim = aimHolds ? before.aim : { seconds: frame.seconds, colours: coloursAt(frame, heat, effects) };
  const colours = aim.colours.map((colour, index) => blend(before.colours[index], colour, part));
  // The moon moves off screen when boards take up the whole width, because it would glare through the gaps.
  const moonPlace = frame.boards.length > (width < height ? 0 : 1) ? -MOON_Y : MOON_Y;
  const moonY = before.moonY + (moonPlace - before.moonY) * (reducedMotion ? 1 : smoothingStep(elapsed, 0.2));
  // In a still picture no time passes, so there the mountains don't fade in.
  const unveiled = reducedMotion || elapsed === 0 ? 1 : before.mountains + elapsed / UNVEILING_SECONDS;
  const mountains = hasMountains ? Math.min(1, unveiled) : 0;
  return { seconds: frame.seconds, heat, urgency, moonY, mountains, colours, effects, aim };
}

/** How different the background looks under two lights: the largest difference in any colour channel. */
export function lightChange(before: Light, after: Light): number {
  let change = Math.max(Math.abs(after.moonY - before.moonY) * MOON_WEIGHT, after.mountains - before.mountains);
  for (let index = 0; index < after.colours.length; index++) {
    for (let channel = 0; channel < 3; channel++)
      change = Math.max(change, Math.abs(after.colours[index][channel] - before.colours[index][channel]));
  }
  return change;
}
