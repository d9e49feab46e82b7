// Draws all the boards and their effects. Each layer is one instanced draw call that covers every board, so a frame
// takes at most six calls however many boards there are.
import cachedTileFragment from "../../../shaders/cached-tile.frag";
import cachedTileVertex from "../../../shaders/cached-tile.vert";
import particleFragment from "../../../shaders/particle.frag";
import particleVertex from "../../../shaders/particle.vert";
import ribbonFragment from "../../../shaders/ribbon.frag";
import ribbonVertex from "../../../shaders/ribbon.vert";
import ringFragment from "../../../shaders/ring.frag";
import ringVertex from "../../../shaders/ring.vert";
import spriteFragment from "../../../shaders/sprite.frag";
import spriteVertex from "../../../shaders/sprite.vert";
import tileFragment from "../../../shaders/tile.frag";
import tileVertex from "../../../shaders/tile.vert";
import type { Box } from "../../layout/camera.ts";
import { CanvasTexture } from "../canvas-texture.ts";
import { ChangeDetector } from "../change-detector.ts";
import { rgb } from "../colours.ts";
import type { Art, Frame, Looks, RenderSettings } from "../frame.ts";
import { type FrameUniforms, MAX_BOARDS } from "../frame-uniforms.ts";
import { InstanceList } from "../instance-list.ts";
import { type Mesh, Pass, type Uniforms } from "../pass.ts";
import { atlasUniforms, PICTURE_SLOTS, paintAtlas } from "./atlas.ts";
import { BoardInstances, LAYERS, type Layer } from "./board-instances.ts";
import { cellPixels } from "./board-scene.ts";
import { setBoardUniforms, setWaveUniforms } from "./board-uniforms.ts";
import { putFireworks } from "./particles.ts";
import { RIBBON_HALF_WIDTH } from "./ribbons.ts";
import { RING_VERTICES } from "./rings.ts";
import { MAX_PARTICLES } from "./tiers.ts";
import { TileCache } from "./tile-cache.ts";

/** How far the tile's face lies above the cell's centre, in cells. That leaves room to show the tile's side. */
const FACE_RISE = 0.045;

function createPasses(gl: WebGL2RenderingContext): Record<Layer, Pass> {
  const pass = (vertex: string, fragment: string, attributes: string[], mesh?: Mesh): Pass =>
    new Pass(gl, { vertex, fragment, attributes, mesh });
  return {
    rings: pass(ringVertex, ringFragment, ["a_box", "a_ring", "a_colour", "a_life"], { stripVertices: RING_VERTICES }),
    cachedTiles: pass(cachedTileVertex, cachedTileFragment, ["a_pose", "a_slide", "a_tile"]),
    shadedTiles: pass(tileVertex, tileFragment, ["a_pose", "a_slide", "a_body", "a_state", "a_glow", "a_life"]),
    particles: pass(particleVertex, particleFragment, ["a_burst", "a_style", "a_board"], { quads: MAX_PARTICLES }),
    ribbons: pass(ribbonVertex, ribbonFragment, ["a_from", "a_to", "a_stroke", "a_colour", "a_head", "a_life"]),
    sprites: pass(spriteVertex, spriteFragment, ["a_box", "a_shape", "a_colour"]),
  };
}

/** The picture's left, top and side, in cells from the tile's centre, rounded so that its texels fall on pixels. */
function pictureBox(cell: number, size: number): number[] {
  const left = Math.round((cell - size) / 2);
  const top = Math.round((cell - size) / 2 - cell * FACE_RISE);
  return [left / cell - 0.5, top / cell - 0.5, size / cell];
}

function scissor(gl: WebGL2RenderingContext, clip: Box, settings: RenderSettings): void {
  const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map((length) =>
    Math.round(length * settings.pixelRatio),
  );
  gl.scissor(x, settings.height - y - height, width, height);
  gl.enable(gl.SCISSOR_TEST);
}

export class BoardPainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #uniforms: FrameUniforms;
  readonly #passes: Readonly<Record<Layer, Pass>>;
  readonly #panelPasses: readonly Pass[];
  readonly #piecePasses: readonly Pass[];
  readonly #atlas: CanvasTexture<[art: Art, pictureSize: number]>;
  readonly #looks: CanvasTexture<[looks: Looks, cell: number]>;
  readonly #tileCache: TileCache;
  readonly #textureInputs = new ChangeDetector();
  readonly #fireworks = new InstanceList();
  #showsFireworks = false;
  #cacheFilled = false;
  #boards: BoardInstances[] = [];
  /** The last frame's boards, whose cameras tell whether the layout has changed since. */
  #previous: Frame["boards"] = [];

  constructor(gl: WebGL2RenderingContext, uniforms: FrameUniforms, redraw: () => void) {
    this.#gl = gl;
    this.#uniforms = uniforms;
    this.#passes = createPasses(gl);
    const [panels, ...pieces] = LAYERS.map((layer) => this.#passes[layer]);
    this.#panelPasses = [panels];
    this.#piecePasses = pieces;
    this.#tileCache = new TileCache(gl);
    this.#atlas = new CanvasTexture(gl, "u_atlas", paintAtlas, redraw);
    this.#looks = new CanvasTexture(gl, "u_looks", (looks, cell) => looks.paint(cell), redraw);
  }

  /** Whether the atlas has been painted, so that tiles can show these faces. Another theme's will do meanwhile. */
  hasFaces(art: Art | null): boolean {
    const painted = this.#atlas.painted?.[0];
    return !!art && !!painted && painted.goals === art.goals && painted.ownFaces === art.ownFaces;
  }

  /** Brings the GPU's data up to date. It may leave an offscreen render target bound. */
  prepare(frame: Frame, settingsChanged: boolean): void {
    const { boards } = frame;
    const layoutChanged = settingsChanged || !this.#hasSameCameras(boards);
    this.#previous = boards;
    if (layoutChanged) this.#resetBoards(frame);
    // Filling the cache takes a draw call. To stay within the limit, that frame shades every tile and copies none.
    this.#cacheFilled = layoutChanged && boards.length > 0 && this.#updateTextures(frame);
    const textures = { cacheReady: !this.#cacheFilled, picturesReady: this.hasFaces(frame.settings.art) };

    let anyRebuilt = layoutChanged;
    let spritesRebuilt = false;
    for (const board of this.#boards) {
      const rebuilt = board.update(frame, textures);
      anyRebuilt ||= rebuilt === "everything";
      spritesRebuilt ||= rebuilt === "sprites";
    }
    const fireworksChanged = this.#updateFireworks(frame);
    if (anyRebuilt) {
      for (const layer of LAYERS) this.#upload(layer);
      this.#tileCache.setFiltered(this.#boards.some((board) => board.hasMovingTiles));
      setWaveUniforms(this.#uniforms, this.#boards);
    } else {
      if (spritesRebuilt) this.#upload("sprites");
      if (fireworksChanged) this.#upload("particles");
    }
    setBoardUniforms(this.#uniforms, frame, this.#boards);
  }

  /** Whether the prepared frame takes all six draw calls. */
  get usesEveryCall(): boolean {
    return LAYERS.every((layer) => !this.#passes[layer].isEmpty || (layer === "cachedTiles" && this.#cacheFilled));
  }

  /** Draws what lies under the tiles. */
  drawPanels(frame: Frame): void {
    this.#draw(frame, this.#panelPasses);
  }

  drawPieces(frame: Frame): void {
    this.#draw(frame, this.#piecePasses);
  }

  #draw({ boards, celebration, settings }: Frame, passes: readonly Pass[]): void {
    const gl = this.#gl;
    // The boards share their draw calls, so a scissor box for one would hide the others.
    const clip = celebration === null && boards.length === 1 && boards[0].camera.clip;
    if (clip) scissor(gl, clip, settings);
    for (const pass of passes) pass.draw();
    if (clip) gl.disable(gl.SCISSOR_TEST);
  }

  #hasSameCameras(boards: Frame["boards"]): boolean {
    const previous = this.#previous;
    let same = boards.length === previous.length;
    for (let index = 0; same && index < boards.length; index++) same = boards[index].camera === previous[index].camera;
    return same;
  }

  #resetBoards(frame: Frame): void {
    const count = frame.boards.length;
    if (count > MAX_BOARDS)
      throw new RangeError(`A frame has ${count} boards, but at most ${MAX_BOARDS} can be drawn.`);
    this.#boards = frame.boards.map((_, index) => this.#boards.at(index) ?? new BoardInstances(frame, index));
    for (const board of this.#boards) board.invalidate();
  }

  /**
   * Fits the atlas, the tile cache and the passes' uniforms to the frame, and returns whether that was needed.
   * The atlas is painted for the first board's cell size, and the shaders scale its pictures for the other boards.
   */
  #updateTextures({ boards, settings }: Frame): boolean {
    const { width, height, pixelRatio, theme, art, looks, reducedMotion } = settings;
    const cells = boards.map((board) => cellPixels(board, pixelRatio));
    const { painted } = this.#atlas;
    if (looks) this.#looks.request(looks, cells[0]);
    const paintedLooks = this.#looks.painted;
    if (!this.#textureInputs.changed(width, height, cells.join(), theme, art, reducedMotion, painted, paintedLooks))
      return false;
    const pictureSize = Math.max(1, Math.round(cells[0] * (art?.theme ?? theme).faceSize));
    // The game is held until it has its faces.
    if (art && !this.hasFaces(art)) this.#atlas.requestAtOnce(art, pictureSize);
    else if (art) this.#atlas.request(art, pictureSize);
    const uniforms: Uniforms = {
      ...atlasUniforms(painted?.[1] ?? 1),
      u_resolution: [width, height],
      u_reducedMotion: Number(reducedMotion),
      u_halfWidth: RIBBON_HALF_WIDTH,
      u_tileBack: rgb(theme.tileBack),
      u_pictureBox: pictureBox(cells[0], pictureSize),
      ...paintedLooks?.[0].uniforms,
    };
    const { shadedTiles } = this.#passes;
    shadedTiles.setUniforms(uniforms);
    const pictures = Math.max(PICTURE_SLOTS, art?.ownFaces?.length ?? 0);
    const withCache = { ...uniforms, ...this.#tileCache.fill(shadedTiles, cells, pictures) };
    for (const layer of LAYERS) this.#passes[layer].setUniforms(withCache);
    return true;
  }

  /** Returns whether their instances have changed. */
  #updateFireworks({ celebration, settings }: Frame): boolean {
    const shown = this.#showsFireworks;
    if (celebration === null && !shown) return false;
    this.#fireworks.clear();
    this.#showsFireworks =
      celebration !== null && !settings.reducedMotion && putFireworks(this.#fireworks, settings, celebration);
    return shown || this.#showsFireworks;
  }

  #upload(layer: Layer): void {
    const lists = this.#boards.map((board) => board.lists[layer]);
    if (layer === "particles" && this.#showsFireworks) lists.push(this.#fireworks);
    this.#passes[layer].upload(lists);
  }
}
