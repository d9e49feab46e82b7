// Draws tiles. Each kind is shaded once onto a sheet and stamped from it; only a tile that is lit up is shaded live.
import { bindFramebufferInfo, createFramebufferInfo, type FramebufferInfo, resizeFramebufferInfo } from "twgl.js";
import stampFragment from "../../../shaders/stamp.frag?raw";
import tileFragment from "../../../shaders/tile.frag?raw";
import tileVertex from "../../../shaders/tile.vert?raw";
import { Pass, SMOOTH, type Uniforms } from "../pass.ts";
import { PICTURES, SLOTS_ACROSS } from "./atlas.ts";

/** Slots without a picture, as atlas.glsl numbers them. */
export const BLANKS = { faceDown: -1, wall: -2, veiled: -3 } as const;
const BLANK_KINDS = Object.keys(BLANKS).length;

/** In cells, with its shadow. */
const STAMP_SPAN = 1.14;

const ATTRIBUTES = ["a_pose", "a_body", "a_state", "a_glow"];

export class TilePainter {
  readonly stamped: Pass;
  readonly shaded: Pass;
  readonly #gl: WebGL2RenderingContext;
  readonly #sheet: FramebufferInfo;
  #prepared: { cell: number; pictures: unknown } | null = null;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.stamped = new Pass(gl, {
      vertex: tileVertex,
      fragment: stampFragment,
      attributes: ATTRIBUTES,
      verticesEach: 4,
    });
    this.shaded = new Pass(gl, { vertex: tileVertex, fragment: tileFragment, attributes: ATTRIBUTES, verticesEach: 4 });
    this.#sheet = createFramebufferInfo(gl, [SMOOTH], 1, 1);
  }

  /** Whether the stamps are of this size. At another they would shimmer. */
  hasStamps(cell: number): boolean {
    return this.#prepared?.cell === cell;
  }

  /** Call before any tile is put. `pictures` is whatever changes when the atlas does. */
  prepare(uniforms: Uniforms, cell: number, pictures: unknown): void {
    if (this.#prepared?.cell === cell && this.#prepared.pictures === pictures) return;
    this.#prepared = { cell, pictures };
    const gl = this.#gl;
    const size = stampSize(cell);
    const slots = PICTURES + BLANK_KINDS;
    const [width, height] = [SLOTS_ACROSS * size, Math.ceil(slots / SLOTS_ACROSS) * size];
    resizeFramebufferInfo(gl, this.#sheet, [SMOOTH], width, height);
    bindFramebufferInfo(gl, this.#sheet);
    const clipped = gl.isEnabled(gl.SCISSOR_TEST);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let slot = 0; slot < slots; slot++) {
      const [x, y] = [(slot % SLOTS_ACROSS) + 0.5, Math.floor(slot / SLOTS_ACROSS) + 0.5];
      this.shaded
        .put(x * size, y * size, cell, 0)
        .put(slot - BLANK_KINDS, 1, 0, 0)
        .put(0, 0, 0, 0)
        .put(0, 0, 0, 0);
    }
    this.shaded.draw(uniforms, { u_resolution: [width, height] });
    bindFramebufferInfo(gl, null);
    if (clipped) gl.enable(gl.SCISSOR_TEST);
  }

  draw(uniforms: Uniforms): void {
    const cell = this.#prepared?.cell ?? 0;
    this.stamped.draw(uniforms, { u_stamps: this.#sheet.attachments[0], u_cell: cell, u_stampSize: stampSize(cell) });
    this.shaded.draw(uniforms);
  }
}

/** Padded by whole texels on each side, so that a tile at rest is copied texel for pixel. */
function stampSize(cell: number): number {
  return cell + 2 * Math.ceil((cell * (STAMP_SPAN - 1)) / 2 + 1);
}
