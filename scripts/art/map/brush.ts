// Seeded chance, and the shared paints and stamps of one landscape.
import { createRandom, type Random } from "../../../src/rules/index.ts";
import { element, glowGradient, linearGradient, oval, type Point, type Stop } from "../svg.ts";

export type Area = readonly [left: number, top: number, right: number, bottom: number];

const STEPS = 1000;

export class Brush {
  readonly #random: Random;
  /** Each definition is written once, however often it is asked for. This maps it, without its id, to that id. */
  readonly #ids = new Map<string, string>();
  readonly #definitions: string[] = [];

  constructor(seed: string) {
    this.#random = createRandom(seed);
  }

  get definitions(): string {
    return element("defs", {}, ...this.#definitions);
  }

  between(least: number, most: number): number {
    return least + ((most - least) * this.#random(STEPS)) / STEPS;
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[this.#random(choices.length)];
  }

  pointsIn([left, top, right, bottom]: Area, count: number): Point[] {
    return Array.from({ length: count }, () => [
      Math.round(this.between(left, right)),
      Math.round(this.between(top, bottom)),
    ]);
  }

  /** A paint that runs through the stops from the top of a shape to its bottom. */
  wash(...stops: Stop[]): string {
    return `url(#${this.#define((id) => linearGradient(id, stops))})`;
  }

  /** A soft patch of light or mist. */
  glow(centre: Point, width: number, height: number, colour: string, opacity: number): string {
    return oval(centre, width / 2, height / 2, `url(#${this.#define((id) => glowGradient(id, colour, opacity))})`);
  }

  /** Prints a picture that is drawn about the origin. A negative size mirrors it. */
  stamp(picture: string, [x, y]: Point, size = 1): string {
    const href = `#${this.#define((id) => element("g", { id }, picture))}`;
    return element("use", {
      href,
      transform: `translate(${x} ${y}) scale(${size.toFixed(2)} ${Math.abs(size).toFixed(2)})`,
    });
  }

  #define(write: (id: string) => string): string {
    const known = this.#ids.get(write(""));
    if (known) return known;
    const id = `d${this.#ids.size}`;
    this.#ids.set(write(""), id);
    this.#definitions.push(write(id));
    return id;
  }
}
