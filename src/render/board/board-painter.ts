// Draws a board and its effects, in six draw calls at most, whatever its size.

import bandFragment from "../../../shaders/band.frag?raw";
import bandVertex from "../../../shaders/band.vert?raw";
import particleFragment from "../../../shaders/particle.frag?raw";
import particleVertex from "../../../shaders/particle.vert?raw";
import ribbonFragment from "../../../shaders/ribbon.frag?raw";
import ribbonVertex from "../../../shaders/ribbon.vert?raw";
import spriteFragment from "../../../shaders/sprite.frag?raw";
import spriteVertex from "../../../shaders/sprite.vert?raw";
import { type Camera, sameCell } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { rgb } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { Art, BoardFrame, BoardScene, Frame } from "../frame.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { atlasUniforms, paintAtlas } from "./atlas.ts";
import { putBursts, putFireworks } from "./bursts.ts";
import { BAND_VERTICES, putPlate, putWaves } from "./ground.ts";
import { putRibbons, RIBBON_REACH } from "./ribbons.ts";
import { putOverlays } from "./sprites.ts";
import { MOST_PARTICLES, showOf } from "./tiers.ts";
import { TilePainter } from "./tile-painter.ts";
import { putTiles } from "./tiles.ts";
import { wavesOf } from "./waves.ts";

const SHAKE_MS = 220;
const HOVER_SECONDS = 0.09;
/** In cells: the ivory face lies above the cell's centre, to leave room for the tile's side. */
const FACE_RISE = 0.045;

/** In device pixels, shaken by the latest hit. */
function deviceCamera({ camera, view, nowMs, covered }: BoardFrame, { pixelRatio, calm }: Frame): Camera {
  const cell = Math.round(camera.cell * pixelRatio);
  let shake = 0;
  for (const hit of calm || covered ? [] : view.hits) {
    shake = Math.max(shake, showOf(hit).shake * cell * (1 - ramp(nowMs - hit.bornMs, 0, SHAKE_MS)));
  }
  const x = Math.round(camera.x * pixelRatio + shake * Math.sin(nowMs / 13));
  const y = Math.round(camera.y * pixelRatio + shake * Math.cos(nowMs / 17));
  return { ...camera, x, y, cell };
}

function pictureBox(cell: number, size: number): number[] {
  const left = Math.round((cell - size) / 2);
  const top = Math.round((cell - size) / 2 - cell * FACE_RISE);
  return [left / cell - 0.5, top / cell - 0.5, size / cell];
}

export class BoardPainter {
  readonly #sprites: Pass;
  readonly #bands: Pass;
  readonly #tiles: TilePainter;
  readonly #ribbons: Pass;
  readonly #particles: Pass;
  readonly #atlas: Sheet<[Art, number]>;
  #hover: { cell: Cell | null; previous: Cell | null; since: number } = { cell: null, previous: null, since: 0 };

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    const pass = (vertex: string, fragment: string, attributes: string[], verticesEach?: number): Pass =>
      new Pass(gl, { vertex, fragment, attributes, verticesEach });
    this.#sprites = pass(spriteVertex, spriteFragment, ["a_box", "a_shape", "a_colour"], 4);
    this.#bands = pass(bandVertex, bandFragment, ["a_box", "a_band", "a_colour"], BAND_VERTICES);
    this.#tiles = new TilePainter(gl);
    this.#ribbons = pass(ribbonVertex, ribbonFragment, ["a_place", "a_stretch", "a_colour"]);
    this.#particles = pass(particleVertex, particleFragment, ["a_burst", "a_style"], MOST_PARTICLES * 6);
    this.#atlas = new Sheet(gl, paintAtlas, redraw);
  }

  draw(frame: Frame, board: BoardFrame): void {
    const scene: BoardScene = { ...board, camera: deviceCamera(board, frame), calm: frame.calm };
    const { cell } = scene.camera;
    const size = Math.max(1, Math.round(cell * frame.theme.faceSize));
    if (frame.art) this.#atlas.show(frame.art, size);
    const uniforms: Uniforms = {
      ...atlasUniforms(this.#atlas.subject?.[1] ?? 1),
      u_atlas: this.#atlas.texture,
      u_resolution: [frame.width, frame.height],
      u_cell: cell,
      u_seconds: frame.calm ? 0 : (board.nowMs / 1000) % 3600,
      u_reach: RIBBON_REACH,
      u_tileBack: rgb(frame.theme.tileBack),
      u_pictureBox: pictureBox(cell, size),
    };

    const waves = wavesOf(scene);
    const hoverOf = this.#followHover(board.hover, frame.seconds);
    if (board.hud.status.outcome !== "won") putPlate(this.#bands, scene, frame.highContrast);
    putWaves(this.#bands, scene, waves);
    this.#bands.draw(uniforms);
    this.#tiles.prepare(uniforms, cell, this.#atlas.subject);
    putTiles(this.#tiles, scene, { waves, hoverOf, pictured: this.#atlas.subject !== null });
    this.#tiles.draw(uniforms, cell);
    if (board.covered) return;
    if (!frame.calm) putBursts(this.#particles, scene, BUDGETS[frame.quality].particles);
    if (!frame.calm && frame.celebration !== null) putFireworks(this.#particles, frame, frame.celebration);
    this.#particles.draw(uniforms);
    putRibbons(this.#ribbons, scene);
    this.#ribbons.draw(uniforms);
    putOverlays(this.#sprites, scene);
    this.#sprites.draw(uniforms);
  }

  /** The tile under the pointer rises while the one before it sinks. */
  #followHover(hovered: Cell | null, seconds: number): (cell: Cell) => number {
    if (!sameCell(hovered, this.#hover.cell))
      this.#hover = { cell: hovered, previous: this.#hover.cell, since: seconds };
    const { previous, since } = this.#hover;
    const risen = ramp(seconds - since, -0.02, HOVER_SECONDS);
    return (cell) => (sameCell(cell, hovered) ? risen : sameCell(cell, previous) ? 1 - risen : 0);
  }
}
