// Puts a rival's portrait together. It fills a square, and the page cuts it to a circle.
import type { Mood } from "../../../src/model/moods.ts";
import { faded, filled, linearGradient, svgDocument, transformed } from "../svg.ts";
import type { Character } from "./characters.ts";
import { MOOD_SIGNS } from "./face.ts";

const SQUARE = "M0 0H200V200H0Z";

/** The head turns about the top of the neck. */
const POSES: Readonly<Record<Mood, string>> = {
  calm: "translate(0 0)",
  pleased: "rotate(-6 100 145)",
  worried: "translate(0 3) rotate(2 100 145)",
  beaten: "translate(-2 8) rotate(8 100 145)",
};

export function rivalPortrait({ sky, scenery, body, head }: Character, mood: Mood): string {
  const parts = [
    linearGradient("sky", [
      [0, sky[0]],
      [0.85, sky[1]],
    ]),
    filled(SQUARE, "url(#sky)"),
    scenery,
    mood === "beaten" ? faded(0.45, filled(SQUARE, "#1c2450")) : "",
    body,
    transformed(POSES[mood], head(mood), MOOD_SIGNS[mood]),
  ];
  return svgDocument(200, 200, 1, parts.join(""));
}
