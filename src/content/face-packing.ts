// A theme as it is downloaded. With the paths' commands and numbers in strings of their own, it gzips a fifth smaller.
import type { FaceArt } from "../model/faces.ts";

/** Each empty path in `faces` takes the next word of `commands`, and each command its share of `numbers`. */
export type PackedFaces = Readonly<{ faces: readonly FaceArt[]; commands: string; numbers: string }>;

const ARGUMENTS: Readonly<Record<string, number>> = { z: 0, h: 1, v: 1, m: 2, l: 2, t: 2, s: 4, q: 4, c: 6, a: 7 };

/** The character for 0. The next ones stand for -1, 1, -2, 2 and so on. */
const ZERO = "#".charCodeAt(0);

const toCharacter = (value: number): string => String.fromCharCode(ZERO + (value < 0 ? -2 * value - 1 : 2 * value));

function toNumber(character: string): number {
  const rank = character.charCodeAt(0) - ZERO;
  return rank % 2 ? -(rank + 1) / 2 : rank / 2;
}

/** A curve's points are stored as steps from the point before, which are smaller numbers. */
const baseOf = (command: string, values: readonly number[], index: number): number =>
  index >= 2 && "csqCSQ".includes(command) ? values[index - 2] : 0;

/** Paths with fractions are left as they are. */
export function packFaces(faces: readonly FaceArt[]): PackedFaces {
  const words: string[] = [];
  let numbers = "";

  function packPath(_: string, path: string): string {
    let word = "";
    for (const [, letter, text] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
      const rest = text.match(/-?\d+/g)?.map(Number) ?? [];
      let command = letter;
      do {
        const values = rest.splice(0, ARGUMENTS[command.toLowerCase()]);
        word += command;
        numbers += values.map((value, index) => toCharacter(value - baseOf(command, values, index))).join("");
        // In SVG, further points after a move are lines.
        command = command.replace("m", "l").replace("M", "L");
      } while (rest.length > 0);
    }
    words.push(word);
    return ' d=""';
  }

  const emptied = faces.map((face) => ({ ...face, svg: face.svg.replace(/ d="([^".]*)"/g, packPath) }));
  return { faces: emptied, commands: words.join(" "), numbers };
}

export function unpackFaces({ faces, commands, numbers }: PackedFaces): FaceArt[] {
  const words = commands.split(" ");
  let read = 0;

  function segment(command: string): string {
    const values: number[] = [];
    for (let index = 0; index < ARGUMENTS[command.toLowerCase()]; index++)
      values.push(toNumber(numbers[read++]) + baseOf(command, values, index));
    return command + values.join(" ");
  }

  const nextPath = (): string => ` d="${words.shift()?.replace(/./g, segment)}"`;
  return faces.map((face) => ({ ...face, svg: face.svg.replaceAll(' d=""', nextPath) }));
}
