// Animates hovering: the tile under the pointer rises, while the one that the pointer has left sinks back.
import { sameCell } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { ramp } from "../easing.ts";

const RISE_SECONDS = 0.09;

export class Hover {
  #cell: Cell | null = null;
  #previous: Cell | null = null;
  #since = 0;
  #risen = 1;

  /**
   * Whether `at` has been asked, since the last `follow`, about a tile that is still rising or sinking. It stays false
   * while the pointer crosses empty cells.
   */
  moving = false;

  follow(hovered: Cell | null, seconds: number): void {
    if (!sameCell(hovered, this.#cell)) [this.#previous, this.#cell, this.#since] = [this.#cell, hovered, seconds];
    this.#risen = ramp(seconds - this.#since, -0.02, RISE_SECONDS);
    this.moving = false;
  }

  /** How far a cell's tile has risen, from 0 to 1. */
  at(cell: Cell): number {
    const hovered = sameCell(cell, this.#cell);
    if (!hovered && !sameCell(cell, this.#previous)) return 0;
    this.moving = this.#risen < 1;
    return hovered ? this.#risen : 1 - this.#risen;
  }
}
