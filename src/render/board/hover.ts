// The tile under the pointer rises while the one before it sinks.
import { sameCell } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { ramp } from "../easing.ts";

const RISE_SECONDS = 0.09;

export class Hover {
  #cell: Cell | null = null;
  #previous: Cell | null = null;
  #since = 0;

  /** Returns how far each cell has risen, from 0 to 1. */
  follow(hovered: Cell | null, seconds: number): (cell: Cell) => number {
    if (!sameCell(hovered, this.#cell)) [this.#previous, this.#cell, this.#since] = [this.#cell, hovered, seconds];
    const previous = this.#previous;
    const risen = ramp(seconds - this.#since, -0.02, RISE_SECONDS);
    return (cell) => (sameCell(cell, hovered) ? risen : sameCell(cell, previous) ? 1 - risen : 0);
  }
}
