// A texture that is painted on a 2D canvas, and painted again when what it should show has changed.
import { type Sampler, Texture } from "./texture.ts";

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Painted once and uploaded, which a canvas in main memory does without a round trip through the GPU.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

/** While a window is being dragged, the old painting is scaled instead. */
const SETTLE_MS = 150;

export class Sheet<Subject extends readonly unknown[]> {
  readonly #texture: Texture;
  readonly #gl: WebGL2RenderingContext;
  readonly #paint: (...subject: Subject) => HTMLCanvasElement | Promise<HTMLCanvasElement>;
  readonly #onPainted: () => void;
  #wanted: Subject | null = null;
  #timer = 0;
  /** What the texture holds now. */
  subject: Subject | null = null;

  constructor(
    gl: WebGL2RenderingContext,
    sampler: Sampler,
    paint: (...subject: Subject) => HTMLCanvasElement | Promise<HTMLCanvasElement>,
    onPainted: () => void,
  ) {
    this.#gl = gl;
    this.#paint = paint;
    this.#onPainted = onPainted;
    this.#texture = new Texture(gl, sampler);
  }

  show(...subject: Subject): void {
    if (subject.every((part, index) => part === this.#wanted?.[index])) return;
    const first = this.#wanted === null;
    this.#wanted = subject;
    clearTimeout(this.#timer);
    if (first) void this.#repaint(subject);
    else this.#timer = window.setTimeout(() => void this.#repaint(subject), SETTLE_MS);
  }

  async #repaint(subject: Subject): Promise<void> {
    const canvas = await this.#paint(...subject);
    const outdated = subject !== this.#wanted && this.subject !== null;
    if (outdated || !this.#gl.isTexture(this.#texture.handle)) return;
    this.#texture.copy(canvas);
    this.subject = subject;
    this.#onPainted();
  }
}
