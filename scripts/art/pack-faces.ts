// Writes a theme's faces in the form that src/content/packed-faces.ts describes and reads.
import { numberCount, originOf, type PackedFaces, ZERO_CODE } from "../../src/content/packed-faces.ts";
import type { FaceArt } from "../../src/model/faces.ts";

type Segment = Readonly<{ command: string; values: readonly number[] }>;

/** SVG leaves out the letter of a command that is repeated, and of a line that follows a move. */
const IMPLIED: Readonly<Record<string, string>> = { m: "l", M: "L" };

function segmentsOf(path: string): Segment[] {
  return [...path.matchAll(/([a-z])([^a-z]*)/gi)].flatMap(([, letter, text]) => {
    const values = (text.match(/-?\d+/g) ?? []).map(Number);
    const count = numberCount(letter);
    return Array.from({ length: count ? values.length / count : 1 }, (_, index) => ({
      command: index === 0 ? letter : (IMPLIED[letter] ?? letter),
      values: values.slice(index * count, (index + 1) * count),
    }));
  });
}

function charactersOf({ command, values }: Segment): string {
  const steps = values.map((value, index) => value - originOf(command, values, index));
  return String.fromCharCode(...steps.map((step) => ZERO_CODE + (step < 0 ? -2 * step - 1 : 2 * step)));
}

/** A path with a decimal point or an exponent stays as it is. */
export function packFaces(faces: readonly FaceArt[]): PackedFaces {
  let numbers = "";
  function packPath(_attribute: string, path: string): string {
    const segments = segmentsOf(path);
    numbers += segments.map(charactersOf).join("");
    return ` d="${segments.map(({ command }) => command).join("")}"`;
  }
  const packed = faces.map(({ id, svg }) => ({ id, svg: svg.replace(/ d="([^".e]+)"/g, packPath) }));
  return { numbers, faces: packed };
}
