// A texture whose contents are painted on a 2D canvas, and painted again when its inputs change.
import { type Sampler, Texture } from "./texture.ts";

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This option keeps the canvas in main memory. It is painted once and then uploaded, so the GPU would be a detour.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

/** Repainting waits this long for the inputs to settle. While a window is being resized, the old texture is scaled. */
const DEBOUNCE_MS = 150;

export class CanvasTexture<Inputs extends readonly unknown[]> {
  readonly #texture: Texture;
  readonly #gl: WebGL2RenderingContext;
  readonly #paint: (...inputs: Inputs) => HTMLCanvasElement | Promise<HTMLCanvasElement>;
  readonly #onPainted: () => void;
  #wanted: Inputs | null = null;
  #timer = 0;
  /** The inputs that the texture was last painted from, or null while it is still empty. */
  painted: Inputs | null = null;

  constructor(
    gl: WebGL2RenderingContext,
    sampler: Sampler,
    paint: (...inputs: Inputs) => HTMLCanvasElement | Promise<HTMLCanvasElement>,
    onPainted: () => void,
  ) {
    this.#gl = gl;
    this.#paint = paint;
    this.#onPainted = onPainted;
    this.#texture = new Texture(gl, sampler);
  }

  /** Has the texture painted from these inputs, unless they are the ones last asked for. It happens asynchronously. */
  request(...inputs: Inputs): void {
    this.#request(inputs, this.#wanted === null);
  }

  /** The same, without waiting for the inputs to settle. */
  requestAtOnce(...inputs: Inputs): void {
    this.#request(inputs, true);
  }

  #request(inputs: Inputs, atOnce: boolean): void {
    if (inputs.every((part, index) => part === this.#wanted?.[index])) return;
    this.#wanted = inputs;
    clearTimeout(this.#timer);
    if (atOnce) void this.#repaint(inputs);
    else this.#timer = window.setTimeout(() => void this.#repaint(inputs), DEBOUNCE_MS);
  }

  async #repaint(inputs: Inputs): Promise<void> {
    const canvas = await this.#paint(...inputs);
    const outdated = inputs !== this.#wanted && this.painted !== null;
    if (outdated || !this.#gl.isTexture(this.#texture.handle)) return;
    this.#texture.copy(canvas);
    this.painted = inputs;
    this.#onPainted();
  }
}
