// The instance data of one board, for every pass. It is rebuilt only when that board changes in a way that the
// shaders cannot work out from the time, so a board that is animating adds nothing to the cost of the others.
import { sameCell } from "../../layout/camera.ts";
import type { BoardFrame, Frame } from "../frame.ts";
import { InstanceList } from "../instance-list.ts";
import { QUALITY_LEVELS } from "../quality.ts";
import { type BoardScene, sceneOf } from "./board-scene.ts";
import { Hover } from "./hover.ts";
import { hasMovingTiles, isAnimating, sameApartFromCursor } from "./invalidation.ts";
import { putBursts } from "./particles.ts";
import { putRibbons } from "./ribbons.ts";
import { putPanel, putWaveRings } from "./rings.ts";
import { putOverlays } from "./sprites.ts";
import { putTiles, type TileTextures } from "./tiles.ts";
import { type Wave, wavesOf } from "./waves.ts";

/** The passes that draw a board, from back to front. */
export const LAYERS = ["rings", "cachedTiles", "shadedTiles", "particles", "ribbons", "sprites"] as const;

export type Layer = (typeof LAYERS)[number];

/** Which of a board's lists an update has rebuilt. */
export type Rebuilt = "nothing" | "sprites" | "everything";

export class BoardInstances {
  readonly lists: Readonly<Record<Layer, InstanceList>> = {
    rings: new InstanceList(),
    cachedTiles: new InstanceList(),
    shadedTiles: new InstanceList(),
    particles: new InstanceList(),
    ribbons: new InstanceList(),
    sprites: new InstanceList(),
  };
  /** The waves that lift tiles. The tile shaders read them from the frame uniforms. */
  liftingWaves: readonly Wave[] = [];
  /** Whether a tile may lie between whole pixels. */
  hasMovingTiles = false;
  /** What the lists were built from. The ages in them are as of its `nowMs`. */
  scene: BoardScene;

  readonly #boardIndex: number;
  readonly #hover = new Hover();
  #frame: BoardFrame;
  #outdated = true;

  /** The lists stay empty until the first `update`. */
  constructor(frame: Frame, boardIndex: number) {
    this.#boardIndex = boardIndex;
    this.#frame = frame.boards[boardIndex];
    this.scene = sceneOf(frame, boardIndex);
  }

  /** Makes the next update rebuild everything. */
  invalidate(): void {
    this.#outdated = true;
  }

  update(frame: Frame, textures: TileTextures): Rebuilt {
    const board = frame.boards[this.#boardIndex];
    if (this.#outdated || !sameApartFromCursor(this.#frame, board)) {
      this.#rebuild(frame, textures);
      return "everything";
    }
    if (sameCell(this.scene.cursor, board.cursor)) return "nothing";
    // A computer player's cursor moves in most frames, so this case is worth keeping cheap.
    this.scene = { ...this.scene, cursor: board.cursor };
    this.lists.sprites.clear();
    if (!board.covered) putOverlays(this.lists.sprites, this.scene);
    return "sprites";
  }

  #rebuild(frame: Frame, textures: TileTextures): void {
    const { lists } = this;
    const scene = sceneOf(frame, this.#boardIndex);
    this.#frame = frame.boards[this.#boardIndex];
    this.scene = scene;
    const waves = wavesOf(scene);
    this.liftingWaves = waves.filter(({ lift }) => lift > 0);
    this.#hover.follow(scene.hover, frame.seconds);
    for (const layer of LAYERS) lists[layer].clear();
    if (scene.showsPanel) putPanel(lists.rings, scene);
    putWaveRings(lists.rings, waves, scene.boardIndex);
    putTiles(lists, scene, this.#hover, textures);
    if (!scene.covered) {
      if (!scene.reducedMotion) putBursts(lists.particles, scene, QUALITY_LEVELS[frame.settings.quality].particles);
      putRibbons(lists.ribbons, scene);
      putOverlays(lists.sprites, scene);
    }
    this.hasMovingTiles = hasMovingTiles(scene.view);
    this.#outdated = this.#hover.moving || isAnimating(scene) || !textures.cacheReady;
  }
}
