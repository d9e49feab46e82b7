// The uniform block of shaders/moment.glsl. It is all that a frame sends to the GPU while the boards stay as they are.

export const MOST_WAVES = 24;

/** The seat of what belongs to no board. */
export const BARE_CANVAS = 2;

/** Each slot is four numbers. `light` takes four slots, `boards` three, and `waves` two for each wave. */
export const SLOTS = { scenery: 0, stripes: 1, light: 2, records: 6, boards: 7, waves: 10 } as const;

export class Moment {
  readonly #gl: WebGL2RenderingContext;
  readonly #data = new Float32Array(4 * (SLOTS.waves + 2 * MOST_WAVES));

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
