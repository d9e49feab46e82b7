// The eyes, brows and mouths that the rivals share. A portrait is 200 units square, with the nose at about (100, 116).
import type { Mood } from "../../../src/model/moods.ts";
import { INK } from "../palette.ts";
import { clipped, disc, element, faded, filled, oval, stroked, transformed } from "../svg.ts";

export const SKIN = "#fbe6c8";
export const SKIN_SHADE = "#eec39c";
export const SNOW = "#fffaf0";
export const LANTERN_GOLD = "#ffcd6b";
export const CINNABAR = "#d5392c";
const TEAR = "#8fdcf5";

/** A shape with an outline of ink. */
export function inked(d: string, fill: string, width = 2.4): string {
  return element("path", { d, fill, stroke: INK, "stroke-width": width, "stroke-linejoin": "round" });
}

/** The picture together with its mirror image across the middle of the portrait. */
export function bothSides(...right: string[]): string {
  return right.join("") + transformed("matrix(-1 0 0 1 200 0)", ...right);
}

/** Each is drawn about its own middle, with the ear to the right. */
const EYES: Readonly<Record<Mood, (iris: string) => string>> = {
  calm: (iris) =>
    filled("M-10 3Q-1-10 11-1Q3 9-10 3Z", "#fff") +
    disc([0, 0.4], 5.2, iris) +
    disc([0, 0.4], 2.8, INK) +
    stroked("M-10 3Q-2-10 12-1.5", INK, 3.2),
  pleased: () => stroked("M-9 3Q0-10 11 2", INK, 3.8),
  worried: (iris) =>
    inked("M-9 1C-9-11 10-11 10 1S-9 11-9 1Z", "#fff", 2.2) + disc([0, 0.5], 3.9, iris) + disc([0, 0.5], 2.2, INK),
  beaten: () => stroked("M-9 0Q0 8 11 3", INK, 3.6),
};

/** How far each mood lifts a brow, and by how many degrees it lowers the outer end. */
const BROWS: Readonly<Record<Mood, readonly [lift: number, degrees: number]>> = {
  calm: [0, 0],
  pleased: [2, -5],
  worried: [3, 20],
  beaten: [-1, 24],
};

/** `brow` is drawn about its own middle. */
export function eyes(mood: Mood, iris: string, brow: string): string {
  const [lift, degrees] = BROWS[mood];
  return [
    bothSides(
      faded(mood === "pleased" ? 0.6 : 0.28, oval([127, 119], 9, 5.5, "#f4786e")),
      transformed("translate(119 105)", EYES[mood](iris)),
      transformed(`translate(120 ${91 - lift}) rotate(${degrees})`, brow),
    ),
    mood === "calm" ? disc([121, 103.5], 1.6, "#fff") + disc([83, 103.5], 1.6, "#fff") : "",
  ].join("");
}

const GRIN = "M-13-3Q0 0 13-3C12 15-12 15-13-3Z";

/** `y` is the height of the line between the lips. */
export function mouth(mood: Mood, y: number, lips = INK): string {
  const mouths: Record<Mood, string> = {
    calm: stroked("M-8 0Q0 6 8 0", lips, 3),
    pleased:
      clipped("grin", GRIN, filled(GRIN, "#7a1a22"), oval([0, 11], 8, 6, "#f58a82"), oval([0, -3], 13, 4.5, "#fff")) +
      stroked(GRIN, lips, 2.4),
    worried: stroked("M-10 4Q-7-1-3.5 2T3.5 2 10 3", lips, 3),
    beaten: stroked("M-9 6Q0-3 9 6", lips, 3.2),
  };
  return transformed(`translate(100 ${y})`, mouths[mood]);
}

const DROP = "M0-9C9 3 6 9 0 9S-9 3 0-9Z";
const SPARKLE = "M0-11Q1-1 11 0 1 1 0 11-1 1-11 0-1-1 0-11Z";

/** What is drawn on top of a face, so that its mood can be read even where it is too small for the features. */
export const MOOD_SIGNS: Readonly<Record<Mood, string>> = {
  calm: "",
  pleased:
    transformed("translate(170 112)", filled(SPARKLE, "#fff3c0")) +
    transformed("translate(28 118) scale(.75)", filled(SPARKLE, "#fff3c0")),
  worried: transformed("translate(142 92) scale(1.3)", inked(DROP, TEAR, 1.4)),
  beaten: bothSides(transformed("translate(126 119) scale(.75)", inked(DROP, TEAR, 1.6))),
};
