// Draws the Festival's dragon and lake, and the lights of the finale, in one draw call. It is downloaded when the first
// pair goes. Everything lies under the tiles, so that no face is ever covered.
import sheetText from "../../../assets/festival.svg?raw";
import showFragment from "../../../shaders/show.frag";
import showVertex from "../../../shaders/show.vert";
import { playBox } from "../../layout/camera.ts";
import { nextTask } from "../../tasks/time-slicing.ts";
import { CanvasTexture, canvasContext } from "../canvas-texture.ts";
import { ramp, smoothingStep } from "../easing.ts";
import type { BoardFrame, Frame, RenderSettings } from "../frame.ts";
import { type FrameUniforms, SLOTS } from "../frame-uniforms.ts";
import { Pass } from "../pass.ts";
import { WATERLINE } from "../scene/mountains.ts";
import { FestivalClock, FLOURISH_SECONDS } from "./festival-clock.ts";

/** These must match show.vert. They are drawn in this order, up to the last that can show. */
const QUADS = { festival: 2 * 48 + 4 + 54 + 3, sparks: 180, rising: 160 } as const;
/** The last of the rising lights has faded by then. */
const RISING_SECONDS = 8;
/** The dragon dims during this last part of the Festival's time. */
const WANING_MS = 3000;
/** On an empty board the dragon swings this many of its units into it. */
const DEEPEST_SWING = 0.9;
/** The side of one of the sheet's squares, as a fraction of the square root of the canvas's area. */
const SQUARE_SIZE = 0.1;

async function paintSheet(square: number): Promise<HTMLCanvasElement> {
  // A frame has asked for it, and should not wait while the picture is read.
  await nextTask();
  const context = canvasContext(5 * square, 2 * square);
  const sheet = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(sheetText)}` });
  await sheet.decode();
  context.drawImage(sheet, 0, 0, 5 * square, 2 * square);
  return context.canvas;
}

export class ShowPainter {
  readonly #pass: Pass;
  readonly #sheet: CanvasTexture<[square: number]>;
  readonly #clock = new FestivalClock();
  #settings: RenderSettings | null = null;
  #camera: BoardFrame["camera"] | null = null;
  #seconds = 0;
  #swing = 0;
  #lit = 1;
  #quads = 0;

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    this.#pass = new Pass(gl, { vertex: showVertex, fragment: showFragment });
    this.#sheet = new CanvasTexture(gl, "u_showSheet", paintSheet, redraw);
  }

  /** Returns whether this frame has anything to draw. */
  prepare({ boards, settings, seconds, celebration }: Frame, uniforms: FrameUniforms): boolean {
    const elapsed = seconds - this.#seconds;
    const board = boards.at(0);
    this.#seconds = seconds;
    this.#quads = 0;
    if (!board) return false;
    this.#followLayout(settings, board);
    const times = this.#clock.follow(board, seconds);
    const rising = boards.length === 1 && celebration !== null && celebration < RISING_SECONDS ? celebration : null;
    if (!times && rising === null) return false;

    const { festival, pairsLeft, status } = board.hud;
    const step = smoothingStep(elapsed, 0.3);
    this.#swing += (DEEPEST_SWING * (1 - pairsLeft / status.stagePairs) - this.#swing) * step;
    this.#lit += ((festival.active ? ramp(festival.leftMs, 0, WANING_MS) : 1) - this.#lit) * step;
    const { age = 0, sincePair = 0, sinceEnd = 0 } = times ?? {};
    const leaving = ramp(sinceEnd, settings.reducedMotion ? 0 : FLOURISH_SECONDS - 0.4, FLOURISH_SECONDS);
    const strength = times ? ramp(age, 0, settings.reducedMotion ? 0.8 : 0.1) * (1 - leaving) : 0;
    uniforms.set(SLOTS.festival, age, sincePair, sinceEnd, strength);
    uniforms.set(SLOTS.progress, rising ?? 0, this.#swing, this.#lit, 0);
    this.#quads = QUADS.festival + (festival.active ? 0 : QUADS.sparks) + (rising === null ? 0 : QUADS.rising);
    return true;
  }

  draw(): void {
    if (this.#quads > 0) this.#pass.drawQuads(this.#quads);
  }

  #followLayout(settings: RenderSettings, { camera }: BoardFrame): void {
    if (settings === this.#settings && camera === this.#camera) return;
    this.#settings = settings;
    this.#camera = camera;
    const { width, height, pixelRatio, reducedMotion } = settings;
    // A zoomed board reaches beyond the part of it that shows.
    const box = camera.clip ?? playBox(camera);
    this.#sheet.request(Math.ceil(SQUARE_SIZE * Math.sqrt(width * height)));
    this.#pass.setUniforms({
      u_resolution: [width, height],
      u_reducedMotion: Number(reducedMotion),
      u_waterline: WATERLINE,
      u_board: [box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2].map(
        (length) => length * pixelRatio,
      ),
    });
  }
}
