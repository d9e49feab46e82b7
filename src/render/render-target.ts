// A texture that is drawn into by one pass and read by another.
import { type Filter, type Sampler, Texture } from "./texture.ts";

export class RenderTarget {
  readonly #gl: WebGL2RenderingContext;
  readonly texture: Texture;
  readonly #buffer: WebGLFramebuffer;
  #width = 1;
  #height = 1;

  constructor(gl: WebGL2RenderingContext, sampler: Sampler) {
    this.#gl = gl;
    this.texture = new Texture(gl, sampler);
    this.#buffer = gl.createFramebuffer();
    this.bind();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture.handle, 0);
  }

  /** This also clears the texture to transparent. */
  resize(width: number, height: number, filter?: Filter): void {
    this.#width = width;
    this.#height = height;
    this.texture.resize(width, height, filter);
  }

  /** Directs the following draw calls into this texture. */
  bind(): void {
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#buffer);
    this.#gl.viewport(0, 0, this.#width, this.#height);
  }
}
