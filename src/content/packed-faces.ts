// A theme's file. Most of a face is the numbers of its paths, and written as digits they make the download a quarter larger.
import type { FaceArt } from "../model/faces.ts";

/**
 * A path of whole numbers keeps only its command letters in `faces`, as in `d="Mccz"`. Its numbers are in `numbers`, one
 * character each, in the order in which the paths need them. scripts/art/pack-faces.ts writes this.
 */
export type PackedFaces = Readonly<{ numbers: string; faces: readonly FaceArt[] }>;

/** How many numbers each of SVG's path commands takes. */
const NUMBER_COUNTS: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };

/** The characters from this one on stand for 0, -1, 1, -2, 2 and so on. It is the first after JSON's quotation mark. */
export const ZERO_CODE = 35;

export function numberCount(command: string): number {
  return NUMBER_COUNTS[command.toLowerCase()];
}

/** What a command's number is measured from. Each point of a curve is near the one before it, so the step is stored. */
export function originOf(command: string, numbers: readonly number[], index: number): number {
  return index >= 2 && "csqCSQ".includes(command) ? numbers[index - 2] : 0;
}

export function unpackFaces({ numbers, faces }: PackedFaces): FaceArt[] {
  let next = 0;
  function withNumbers(command: string): string {
    const values: number[] = [];
    for (let index = 0; index < numberCount(command); index++) {
      const code = numbers.charCodeAt(next++) - ZERO_CODE;
      values.push(originOf(command, values, index) + (code % 2 ? -(code + 1) / 2 : code / 2));
    }
    return command + values.join(" ");
  }
  return faces.map(({ id, svg }) => ({
    id,
    svg: svg.replace(/ d="([a-z]+)"/gi, (_, commands: string) => ` d="${[...commands].map(withNumbers).join("")}"`),
  }));
}
