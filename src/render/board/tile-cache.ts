// A texture that holds each kind of tile, fully shaded, at the cell size of every board on screen. Copying a tile
// from it is much cheaper than shading it, and a small board's pictures are filtered down only once.
import { NO_BOARD } from "../frame-uniforms.ts";
import { InstanceList } from "../instance-list.ts";
import type { Pass, Uniforms } from "../pass.ts";
import { RenderTarget } from "../render-target.ts";
import { BLANK_SLOTS, SLOTS_ACROSS } from "./atlas.ts";

const BLANK_KINDS = Object.keys(BLANK_SLOTS).length;

/** The side of a tile with its shadow, in cells. */
const TILE_SPAN = 1.14;

/** The padding is a whole number of texels on each side, so that a tile at rest is copied one texel to one pixel. */
function slotSizeFor(cell: number): number {
  return cell + 2 * Math.ceil((cell * (TILE_SPAN - 1)) / 2 + 1);
}

/** Puts one plain tile of every kind, in a grid of slots that starts `top` texels down the texture. */
function putSection(list: InstanceList, kinds: number, cell: number, top: number): void {
  const size = slotSizeFor(cell);
  for (let slot = 0; slot < kinds; slot++) {
    const [x, y] = [(slot % SLOTS_ACROSS) + 0.5, Math.floor(slot / SLOTS_ACROSS) + 0.5];
    list
      .put(x * size, top + y * size, cell, 0)
      .put(0, 0, 0, 0)
      .put(slot - BLANK_KINDS, 1, 0, 0)
      .put(0, 0, 0, 0)
      .put(0, 0, 0, 0)
      .put(NO_BOARD, 0, 0, 0);
  }
}

export class TileCache {
  readonly #target: RenderTarget;

  constructor(gl: WebGL2RenderingContext) {
    this.#target = new RenderTarget(gl, "u_tileCache");
  }

  /**
   * Draws the cache with one call of the pass that shades tiles, and returns the uniforms that cached-tile.vert needs
   * to read it. `cells` has each board's cell size in device pixels; boards of equal size share a section.
   * This replaces the pass's instances and its `u_resolution`, and leaves the cache bound as the render target.
   */
  fill(shadedTiles: Pass, cells: readonly number[], pictures: number): Uniforms {
    const kinds = pictures + BLANK_KINDS;
    const list = new InstanceList();
    const sections = new Map<number, [top: number, slotSize: number]>();
    const width = SLOTS_ACROSS * slotSizeFor(Math.max(...cells));
    let height = 0;
    for (const cell of new Set(cells)) {
      sections.set(cell, [height, slotSizeFor(cell)]);
      putSection(list, kinds, cell, height);
      height += Math.ceil(kinds / SLOTS_ACROSS) * slotSizeFor(cell);
    }
    this.#target.resize(width, height);
    this.#target.bind();
    shadedTiles.setUniforms({ u_resolution: [width, height] });
    shadedTiles.upload([list]);
    shadedTiles.draw();
    return { u_cacheSize: [width, height], u_cacheSections: cells.flatMap((cell) => sections.get(cell) ?? []) };
  }

  /** Tiles at rest line up with the pixels, so they need no filtering, and a software renderer copies them faster. */
  setFiltered(filtered: boolean): void {
    this.#target.texture.setFilter(filtered ? "LINEAR" : "NEAREST");
  }
}
