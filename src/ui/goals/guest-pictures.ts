// The guests who give orders: a head and shoulders each, waiting or served.
import { circle, line, svgOf } from "../../content/goal-pictures.ts";

const INK = "#2b1d24";
const fill = (path: string, colour: string): string => `<path d="${path}" fill="${colour}"/>`;
const FRINGE = "M22 50c-3-40 59-40 56 0-8-6-20-10-28-20-8 10-20 14-28 20z";

/** What each guest wears on their head: a child's two buns, a scholar's cap, a straw hat, a hairpin, and white hair. */
const HEADS: readonly string[] = [
  fill(circle(24, 22, 12) + circle(76, 22, 12) + FRINGE, INK) + line("M20 34l14-10M80 34L66 24", "#e0322b", 4),
  fill("M23 42c-2-24 10-22 13-24 0-18 28-18 28 0 3 2 15 0 13 24-14-7-40-7-54 0z", "#2c3566") +
    line("M6 34h18M76 34h18", "#2c3566", 7) +
    fill(circle(50, 27, 4), "#5fd3a3"),
  fill("M2 42L50 6l48 36c-26-6-70-6-96 0z", "#e3b85e") + line("M50 8L28 37M50 8v28M50 8l22 29", "#a97c2c", 1.5),
  line("M28 18L78 6", "#f6b632", 3) + fill(circle(50, 14, 12) + FRINGE, INK) + fill(circle(72, 27, 7), "#ff8fb0"),
  fill(circle(50, 14, 10), "#e8e6ee") +
    fill("M22 50c-3-40 59-40 56 0-4-12-14-18-28-18s-24 6-28 18zM38 73h24L50 97z", "#e8e6ee"),
];

/** A robe has the colour of its seat, as the tags on the tiles have. */
const ROBES: readonly string[] = ["#e0322b", "#2668e0", "#169a4e"];

/** `number` counts the level's guests from 0. */
export function guestPicture(number: number, served: boolean): string {
  const expression = served
    ? line("M34 56q5-7 10 0M56 56q5-7 10 0", INK, 3) + fill("M41 63h18c0 12-18 12-18 0z", "#b3302f")
    : fill(circle(39, 54, 3.4) + circle(61, 54, 3.4), INK) + line("M45 66q5 3 10 0", "#b3302f", 2.6);
  return svgOf(
    fill("M12 100c0-32 76-32 76 0z", ROBES[number % ROBES.length]) +
      line("M37 79l17 19M63 79L51 93", "#fff6dc", 4) +
      fill(circle(50, 52, 28), "#ffd9b3") +
      fill(circle(31, 63, 5) + circle(69, 63, 5), "#ff9d8a") +
      HEADS[number % HEADS.length] +
      expression,
  );
}
