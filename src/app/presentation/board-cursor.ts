// The cursor on one board. Keys and gamepads move it, and on a board that plays by itself it glides to each press.

import { sameCell, stepOnScreen, toScreenCell } from "../../layout/camera.ts";
import type { Intention } from "../../match/sources/input-source.ts";
import type { BoardView } from "../../model/view.ts";
import type { Cell } from "../../rules/index.ts";
import { isInside, MAX_SIDE } from "../../rules/index.ts";
import type { BoardCamera } from "./board-camera.ts";

/** A gliding cursor sets off this long before its press, and covers most of the way in three times `GLIDE_MS`. */
const REACH_MS = 450;
const GLIDE_MS = 55;
/** In cells. A cursor that never quite arrived would make the renderer rebuild the boards in every frame. */
const ARRIVED = 0.005;

export class BoardCursor {
  cell: Cell = { row: 0, col: 0 };
  /** A person's cursor shows from their first key, if not from the start, until they next press with the pointer. */
  visible = false;
  readonly #camera: BoardCamera;
  #glided: { at: Cell; nowMs: number } | null = null;

  constructor(camera: BoardCamera) {
    this.#camera = camera;
  }

  /** Returns whether the cursor moved. A zoomed board pans to keep it in sight. */
  moveTo(cell: Cell | undefined): boolean {
    const moved = cell !== undefined && !sameCell(cell, this.cell);
    this.cell = cell ?? this.cell;
    this.visible = true;
    this.#camera.follow(this.cell, 1);
    return moved;
  }

  /** The neighbouring cell in a direction as it is seen on screen. */
  neighbour(down: number, across: number): Cell | undefined {
    const { settled } = this.#camera;
    return settled ? stepOnScreen(settled, this.cell, down, across) : undefined;
  }

  /**
   * The next tile in the screen's reading order, and after the last one the first again.
   * With `alike`, it is the next that shows the same face, or from the first tile of a hint the second.
   */
  nextTile({ tiles, paths }: BoardView, alike: boolean): Cell | undefined {
    const { settled } = this.#camera;
    const hinted = paths.find((path) => path.kind === "hint")?.points;
    if (alike && hinted && sameCell(hinted[0], this.cell)) return hinted.at(-1);
    const face = alike ? tiles.find((tile) => sameCell(tile.cell, this.cell))?.face : null;
    const rank = (cell: Cell): number => {
      const { row, col } = settled ? toScreenCell(settled, cell) : cell;
      return row * MAX_SIDE + col;
    };
    const cells = tiles
      .filter((tile) => !face || tile.face?.picture === face.picture)
      .map((tile) => tile.cell)
      .sort((first, second) => rank(first) - rank(second));
    return cells.find((cell) => rank(cell) > rank(this.cell)) ?? cells.at(0);
  }

  /** Where to draw the cursor now, on its way to the next press. The result may lie between cells. */
  glide(intention: Intention | null, view: BoardView, nowMs: number): Cell {
    const soon = intention && intention.dueMs - nowMs < REACH_MS ? intention.command : null;
    if (soon?.type === "press" && isInside(view, soon.cell)) this.cell = soon.cell;
    const before = this.#glided ?? { at: this.cell, nowMs };
    const partLeft = Math.exp(-Math.abs(nowMs - before.nowMs) / GLIDE_MS);
    const eased = (axis: keyof Cell): number => {
      const away = (before.at[axis] - this.cell[axis]) * partLeft;
      return this.cell[axis] + (Math.abs(away) < ARRIVED ? 0 : away);
    };
    this.#glided = { at: { row: eased("row"), col: eased("col") }, nowMs };
    return this.#glided.at;
  }
}
