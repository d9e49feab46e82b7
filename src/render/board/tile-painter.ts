// Draws tiles. Each kind is shaded once onto a sheet and stamped from it; only a tile that is lit up is shaded live.
import stampFragment from "../../../shaders/stamp.frag";
import stampVertex from "../../../shaders/stamp.vert";
import tileFragment from "../../../shaders/tile.frag";
import tileVertex from "../../../shaders/tile.vert";
import { BARE_CANVAS } from "../moment.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { Target } from "../target.ts";
import { PICTURES, SLOTS_ACROSS } from "./atlas.ts";

/** Slots without a picture, as atlas.glsl numbers them. */
export const BLANKS = { faceDown: -1, wall: -2, veiled: -3 } as const;
const BLANK_KINDS = Object.keys(BLANKS).length;

/** In cells, with its shadow. */
const STAMP_SPAN = 1.14;

const SHADED_ATTRIBUTES = ["a_pose", "a_body", "a_state", "a_glow", "a_life"];

export class TilePainter {
  readonly stamped: Pass;
  readonly shaded: Pass;
  readonly #sheet: Target;
  #cell = 0;
  #justMade = false;

  constructor(gl: WebGL2RenderingContext) {
    this.stamped = new Pass(gl, { vertex: stampVertex, fragment: stampFragment, attributes: ["a_pose", "a_stamp"] });
    this.shaded = new Pass(gl, { vertex: tileVertex, fragment: tileFragment, attributes: SHADED_ATTRIBUTES });
    this.#sheet = new Target(gl, "u_stamps");
  }

  /**
   * Stamps of another size would shimmer. In the frame that makes them, every tile is shaded live instead,
   * so that tiles never take more than two draw calls.
   */
  hasStamps(cell: number): boolean {
    return cell === this.#cell && !this.#justMade;
  }

  /** `justMade`: this frame has made the stamps. */
  clear(justMade: boolean): void {
    this.#justMade = justMade;
    this.stamped.clear();
    this.shaded.clear();
  }

  /** Call before `clear`. It leaves the sheet bound. */
  makeStamps(uniforms: Uniforms, cell: number): void {
    this.#cell = cell;
    this.shaded.clear();
    const size = stampSize(cell);
    const slots = PICTURES + BLANK_KINDS;
    const [width, height] = [SLOTS_ACROSS * size, Math.ceil(slots / SLOTS_ACROSS) * size];
    for (let slot = 0; slot < slots; slot++) {
      const [x, y] = [(slot % SLOTS_ACROSS) + 0.5, Math.floor(slot / SLOTS_ACROSS) + 0.5];
      this.shaded
        .put(x * size, y * size, cell, 0)
        .put(slot - BLANK_KINDS, 1, 0, 0)
        .put(0, 0, 0, 0)
        .put(0, 0, 0, 0)
        .put(BARE_CANVAS, 0, 0, 0);
    }
    this.#sheet.resize(width, height);
    this.shaded.set({ ...uniforms, u_resolution: [width, height] });
    this.#sheet.bind();
    this.shaded.draw();
    this.shaded.set(uniforms);
    this.stamped.set({ ...uniforms, u_cell: cell, u_stampSize: size, u_sheetSize: [width, height] });
  }

  /** Tiles at rest lie texel on pixel, and are cheaper to copy unfiltered. */
  setResting(resting: boolean): void {
    this.#sheet.texture.filter(resting ? "NEAREST" : "LINEAR");
  }

  draw(): void {
    this.stamped.draw();
    this.shaded.draw();
  }
}

/** Padded by whole texels on each side, so that a tile at rest is copied texel for pixel. */
function stampSize(cell: number): number {
  return cell + 2 * Math.ceil((cell * (STAMP_SPAN - 1)) / 2 + 1);
}
