// The tile under the pointer rises while the one before it sinks.
import { sameCell } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { ramp } from "../easing.ts";

const RISE_SECONDS = 0.09;

export class Hover {
  #cell: Cell | null = null;
  #previous: Cell | null = null;
  #since = 0;
  #risen = 1;

  get moving(): boolean {
    return this.#risen < 1;
  }

  follow(hovered: Cell | null, seconds: number): void {
    if (!sameCell(hovered, this.#cell)) [this.#previous, this.#cell, this.#since] = [this.#cell, hovered, seconds];
    this.#risen = ramp(seconds - this.#since, -0.02, RISE_SECONDS);
  }

  /** How far a cell has risen, from 0 to 1. */
  at(cell: Cell): number {
    return sameCell(cell, this.#cell) ? this.#risen : sameCell(cell, this.#previous) ? 1 - this.#risen : 0;
  }
}
