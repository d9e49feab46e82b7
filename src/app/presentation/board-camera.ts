// The camera on one board: fitted to its area, zoomed by the player, and pulled back as the board grows.

import type { Box, Camera, Point } from "../../layout/camera.ts";
import { centreOf, fitCamera } from "../../layout/camera.ts";
import type { ZoomAndPan } from "../../layout/zoom.ts";
import {
  boundsOf,
  clampToArea,
  isInArea,
  isZoomable,
  middleOf,
  nextZoomAndPan,
  zoomedCamera,
} from "../../layout/zoom.ts";
import type { BoardView } from "../../model/view.ts";
import type { Cell } from "../../rules/index.ts";

const PULL_BACK_MS = 600;
/** Lanterns should rise rather than drift sideways, so a board with any is not turned if a phone can fit its width. */
const WIDEST_UNTURNED = 10;

export class BoardCamera {
  readonly #mayZoom: boolean;
  #fit: { fitted: Camera; area: Box; pixelRatio: number } | null = null;
  #zoom: ZoomAndPan | null = null;
  #pullBack: { from: Camera; startMs: number } | null = null;
  /** The camera without any pull-back, which picking and the accessible grid use. It is null until the area has been measured. */
  settled: Camera | null = null;

  constructor(mayZoom: boolean) {
    this.#mayZoom = mayZoom;
  }

  get zoomable(): boolean {
    return this.#mayZoom && this.#fit !== null && isZoomable(this.#fit.fitted);
  }

  fit(view: BoardView, area: Box, pixelRatio: number, nowMs: number, turn?: boolean): Camera {
    const upright = view.goals?.lanterns && view.cols <= WIDEST_UNTURNED && view.rows <= view.cols;
    const [before, fitted] = [this.settled, fitCamera(view, area, pixelRatio, upright ? false : turn)];
    if (before?.turned !== fitted.turned) this.#zoom = null;
    this.#pullBack =
      before && before.inset > fitted.inset && before.turned === fitted.turned
        ? { from: before, startMs: nowMs }
        : null;
    this.#fit = { fitted, area, pixelRatio };
    this.settled = zoomedCamera(fitted, area, this.#zoom, pixelRatio);
    return this.settled;
  }

  pan(from: Point, to: Point, factor: number): void {
    if (!this.#fit || !this.settled) return;
    const { fitted, area, pixelRatio } = this.#fit;
    // A slow pinch changes the size by less than a pixel at a time, which only the stored zoom remembers.
    const unsnapped = (fitted.cell * (this.#zoom?.zoom ?? 1)) / this.settled.cell;
    this.#zoom = nextZoomAndPan(fitted, this.settled, area, from, to, factor * unsnapped);
    this.settled = zoomedCamera(fitted, area, this.#zoom, pixelRatio);
  }

  /** Zooms about a cell, and keeps it in sight. */
  follow(cell: Cell, factor: number): void {
    if (!this.#fit || !this.settled || !this.zoomable) return;
    const centre = centreOf(this.settled, cell);
    this.pan(centre, clampToArea(centre, this.#fit.area, this.settled.cell), factor);
  }

  /** Brings all of these cells into sight, zooming out only as far as that takes. */
  reveal(cells: readonly Cell[]): void {
    const camera = this.settled;
    if (!this.#fit || !camera?.clip) return;
    const { area } = this.#fit;
    const points = cells.map((cell) => centreOf(camera, cell));
    if (points.every((point) => isInArea(point, area, camera.cell / 2))) return;
    const box = boundsOf(points);
    // A cell is left free on each side of the centres.
    const room = (side: "width" | "height"): number => area[side] / (box[side] + 2 * camera.cell);
    this.pan(middleOf(box), middleOf(area), Math.min(1, room("width"), room("height")));
  }

  /** The camera to draw with. For a moment after the board has grown, it is still pulling back. */
  drawnAt(nowMs: number, reducedMotion: boolean): Camera | null {
    const camera = this.settled;
    const left = this.#pullBack ? 1 - (nowMs - this.#pullBack.startMs) / PULL_BACK_MS : 0;
    if (!camera || !this.#pullBack || left <= 0 || left > 1 || reducedMotion) return camera;
    const { from } = this.#pullBack;
    const eased = (key: "x" | "y" | "cell" | "inset"): number => camera[key] + (from[key] - camera[key]) * left ** 3;
    return { ...camera, x: eased("x"), y: eased("y"), cell: eased("cell"), inset: eased("inset") };
  }
}
