// A texture that is drawn into by one pass and read by another.
import {
  bindFramebufferInfo,
  createFramebufferInfo,
  type FramebufferInfo,
  resizeFramebufferInfo,
  setTextureParameters,
} from "twgl.js";
import { bindToSampler, type Sampler, SMOOTH } from "./textures.ts";

export class Target {
  readonly #gl: WebGL2RenderingContext;
  readonly #buffer: FramebufferInfo;

  constructor(gl: WebGL2RenderingContext, sampler: Sampler) {
    this.#gl = gl;
    this.#buffer = createFramebufferInfo(gl, [SMOOTH], 1, 1);
    bindToSampler(gl, sampler, this.#buffer.attachments[0]);
  }

  /** Leaves it transparent. */
  resize(width: number, height: number, filter: typeof SMOOTH = SMOOTH): void {
    resizeFramebufferInfo(this.#gl, this.#buffer, [filter], width, height);
    setTextureParameters(this.#gl, this.#buffer.attachments[0], filter);
  }

  /** Whatever `draw` draws goes here, and not to the canvas. */
  fill(draw: () => void): void {
    bindFramebufferInfo(this.#gl, this.#buffer);
    draw();
    bindFramebufferInfo(this.#gl, null);
  }
}
