// The camera on one board: fitted to its area, zoomed by the player, and pulled back as the board grows.
import { type Box, type Camera, centreOf, fitCamera, type Point } from "../layout/camera.ts";
import { clampToArea, isZoomable, nextZoomAndPan, type ZoomAndPan, zoomedCamera } from "../layout/zoom.ts";
import type { BoardView, Cell } from "../model/view.ts";

const PULL_BACK_MS = 600;

export class Viewpoint {
  readonly #mayZoom: boolean;
  #frame: { fitted: Camera; area: Box; pixelRatio: number } | null = null;
  #lens: ZoomAndPan | null = null;
  #pullBack: { from: Camera; startMs: number } | null = null;
  /** Settled: what picking and the accessible grid use. null until the area has been measured. */
  camera: Camera | null = null;

  constructor(mayZoom: boolean) {
    this.#mayZoom = mayZoom;
  }

  get zoomable(): boolean {
    return this.#mayZoom && this.#frame !== null && isZoomable(this.#frame.fitted);
  }

  fit(view: BoardView, area: Box, pixelRatio: number, nowMs: number, turn?: boolean): void {
    const [before, fitted] = [this.camera, fitCamera(view, area, pixelRatio, turn)];
    if (before?.turned !== fitted.turned) this.#lens = null;
    this.#pullBack =
      before && before.inset > fitted.inset && before.turned === fitted.turned
        ? { from: before, startMs: nowMs }
        : null;
    this.#frame = { fitted, area, pixelRatio };
    this.camera = zoomedCamera(fitted, area, this.#lens, pixelRatio);
  }

  pan(from: Point, to: Point, factor: number): void {
    if (!this.#frame || !this.camera) return;
    const { fitted, area, pixelRatio } = this.#frame;
    // A slow pinch changes the size by less than a pixel at a time, which only the lens remembers.
    const unsnapped = (fitted.cell * (this.#lens?.zoom ?? 1)) / this.camera.cell;
    this.#lens = nextZoomAndPan(fitted, this.camera, area, from, to, factor * unsnapped);
    this.camera = zoomedCamera(fitted, area, this.#lens, pixelRatio);
  }

  /** Zooms about a cell, and keeps it in sight. */
  follow(cell: Cell, factor: number): void {
    if (!this.#frame || !this.camera || !this.zoomable) return;
    const centre = centreOf(this.camera, cell);
    this.pan(centre, clampToArea(centre, this.#frame.area, this.camera.cell), factor);
  }

  drawnAt(nowMs: number, reducedMotion: boolean): Camera | null {
    const { camera } = this;
    const left = this.#pullBack ? 1 - (nowMs - this.#pullBack.startMs) / PULL_BACK_MS : 0;
    if (!camera || !this.#pullBack || left <= 0 || left > 1 || reducedMotion) return camera;
    const { from } = this.#pullBack;
    const eased = (key: "x" | "y" | "cell" | "inset"): number => camera[key] + (from[key] - camera[key]) * left ** 3;
    return { ...camera, x: eased("x"), y: eased("y"), cell: eased("cell"), inset: eased("inset") };
  }
}
