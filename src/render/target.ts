// A texture that is drawn into by one pass and read by another.
import { type Filter, type Sampler, Texture } from "./texture.ts";

export class Target {
  readonly #gl: WebGL2RenderingContext;
  readonly #texture: Texture;
  readonly #buffer: WebGLFramebuffer;
  #size: [width: number, height: number] = [1, 1];

  constructor(gl: WebGL2RenderingContext, sampler: Sampler) {
    this.#gl = gl;
    this.#texture = new Texture(gl, sampler);
    this.#buffer = gl.createFramebuffer();
    this.fill(() =>
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture.handle, 0),
    );
  }

  /** Leaves it transparent. */
  resize(width: number, height: number, filter?: Filter): void {
    this.#size = [width, height];
    this.#texture.resize(width, height, filter);
  }

  /** Whatever `draw` draws goes here, and not to the canvas. */
  fill(draw: () => void): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#buffer);
    gl.viewport(0, 0, ...this.#size);
    draw();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }
}
