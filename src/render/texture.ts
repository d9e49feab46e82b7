// An RGBA texture. Each one stays bound to a texture unit of its own, so that frames spend no time on binding.
// It uses plain WebGL, since twgl's helpers for every format would add 6 kB to the first board's download.

export const TEXTURE_UNITS = {
  u_unseen: 0,
  u_atlas: 1,
  u_tileCache: 2,
  u_sky: 3,
  u_mountains: 4,
  u_background: 5,
  u_showSheet: 6,
  u_looks: 7,
} as const;

export type Sampler = keyof typeof TEXTURE_UNITS;

export type Filter = "LINEAR" | "NEAREST";

export class Texture {
  readonly handle: WebGLTexture;
  readonly #gl: WebGL2RenderingContext;
  readonly #unit: number;

  constructor(gl: WebGL2RenderingContext, sampler: Sampler) {
    this.#gl = gl;
    this.#unit = gl.TEXTURE0 + TEXTURE_UNITS[sampler];
    this.handle = gl.createTexture();
    gl.activeTexture(this.#unit);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    this.resize(1, 1);
  }

  /** This also clears the texture to transparent. */
  resize(width: number, height: number, filter: Filter = "LINEAR"): void {
    const gl = this.#gl;
    gl.activeTexture(this.#unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    this.setFilter(filter);
  }

  setFilter(filter: Filter): void {
    const gl = this.#gl;
    gl.activeTexture(this.#unit);
    for (const way of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, way, gl[filter]);
  }

  copy(canvas: HTMLCanvasElement): void {
    const gl = this.#gl;
    gl.activeTexture(this.#unit);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
}
