// The uniform block declared in shaders/frame-uniforms.glsl. While no board changes, it is the only data that a
// frame sends to the GPU.

export const MAX_BOARDS = 6;
/** The most shock waves that can lift tiles at once, over all boards. */
export const MAX_WAVES = 24;

/** The board index of instances that belong to no board. Their positions are measured from the canvas's corner. */
export const NO_BOARD = MAX_BOARDS;

/**
 * Where each part of the block starts, in slots of four floats. `light` takes four slots. `boardPlaces` and
 * `boardEffects` take one for each board and one for `NO_BOARD`, and `waves` takes two for each wave.
 */
export const SLOTS = {
  scenery: 0,
  stripes: 1,
  light: 2,
  skyEffects: 6,
  festival: 7,
  progress: 8,
  boardPlaces: 9,
  boardEffects: 9 + (MAX_BOARDS + 1),
  waves: 9 + 2 * (MAX_BOARDS + 1),
} as const;

export class FrameUniforms {
  readonly #gl: WebGL2RenderingContext;
  readonly #data = new Float32Array(4 * (SLOTS.waves + 2 * MAX_WAVES));

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    this.upload();
  }

  set(slot: number, x: number, y: number, z: number, w: number): void {
    const data = this.#data;
    data[4 * slot] = x;
    data[4 * slot + 1] = y;
    data[4 * slot + 2] = z;
    data[4 * slot + 3] = w;
  }

  upload(): void {
    this.#gl.bufferData(this.#gl.UNIFORM_BUFFER, this.#data, this.#gl.DYNAMIC_DRAW);
  }
}
