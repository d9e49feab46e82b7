// Turns a seal's design into the print that it leaves on paper, with a chipped edge and gaps in the ink.
import { createRandom } from "../../../src/rules/index.ts";
import { element, filled, linearGradient, type Point, stroked, svgDocument } from "../svg.ts";

/** Draws with `line` where the motif is, and with `ground` for details that are left out of it again. */
export type Motif = (line: string, ground: string) => string;

export type Design = Readonly<{
  stone: readonly Point[];
  /** In `relief` the motif prints red on paper. In `intaglio` it is cut out of the red. `half` is one of each. */
  cut: "relief" | "intaglio" | "half";
  /** Each is a line that follows the outline: its size as a part of the stone's, and its width. */
  borders: readonly (readonly [scale: number, width: number])[];
  motif: Motif;
  /** The colour of the paste, if it is not cinnabar. */
  paste?: keyof typeof PASTES;
}>;

/** From where the stone was pressed lightly to where it was pressed hard. */
const PASTES = {
  cinnabar: ["#d8402a", "#b3191c"],
  vermilion: ["#e25a26", "#c42e1a"],
  crimson: ["#b9242c", "#8c1220"],
} as const;

/** The print is a mask over the paste. */
const [INKED, BARE] = ["#fff", "#000"];

const SIZE = 200;

/** Returns a number from 0 to 1. */
type Chance = () => number;

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

function roughOutline(stone: readonly Point[], scale: number, chance: Chance): string {
  const moved = (value: number): number => 100 + (value - 100) * scale + 1.3 * (chance() - 0.5);
  return pathThrough(stone.map(([x, y]) => [moved(x), moved(y)]));
}

function chip([x, y]: Point, size: number, chance: Chance): string {
  const corners = [0, 1, 2, 3, 4].map((corner): Point => {
    const [angle, reach] = [1.26 * (corner + chance()), size * (0.4 + chance())];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  return pathThrough(corners);
}

/** Nicks round the edge, and patches of specks where the paper took no ink. */
function wear(stone: readonly Point[], chance: Chance): string {
  const onEdge = (): Point => stone[Math.floor(chance() * stone.length)];
  const nicks = Array.from({ length: 9 }, (_, index) => chip(onEdge(), index < 2 ? 4.2 : 2, chance));
  const specks = Array.from({ length: 5 }, onEdge).flatMap(([x, y]) => {
    const near = (value: number): number => value + (100 - value) * 0.5 * chance() ** 2 + 36 * (chance() - 0.5);
    return Array.from({ length: 14 }, () => chip([near(x), near(y)], 0.5 + 0.9 * chance() ** 2, chance));
  });
  return filled([...nicks, ...specks].join(""), BARE);
}

function face({ stone, cut, borders, motif }: Design, chance: Chance): string {
  const lines = (colour: string): string =>
    borders.map(([scale, width]) => stroked(roughOutline(stone, scale, chance), colour, width)).join("");
  if (cut === "relief") return lines(INKED) + motif(INKED, BARE);
  if (cut === "intaglio") return filled(roughOutline(stone, 1, chance), INKED) + motif(BARE, INKED) + lines(BARE);
  const rightHalf = stone.map(([x, y]): Point => [Math.max(x, 100), y]);
  return filled(roughOutline(rightHalf, 1, chance), INKED) + lines(INKED) + motif(INKED, BARE);
}

/** The wear follows from the name, so every build gives the same print. */
export function sealPrint(name: string, design: Design): string {
  const random = createRandom(name);
  const chance: Chance = () => random(1000) / 1000;
  const [light, dark] = PASTES[design.paste ?? "cinnabar"];
  const print = face(design, chance) + wear(design.stone, chance);
  const stops = [light, dark, light].map((colour, stop) => [[0, 0.3 + 0.4 * chance(), 1][stop], colour] as const);
  return svgDocument(
    SIZE,
    SIZE,
    1,
    linearGradient("paste", stops, chance() < 0.5 ? "down" : "across") +
      element("mask", { id: "print" }, print) +
      element("rect", { width: SIZE, height: SIZE, fill: "url(#paste)", mask: "url(#print)" }),
  );
}
