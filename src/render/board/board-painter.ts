// Draws one or two boards and their effects, in six draw calls at most, whatever their size.

import bandFragment from "../../../shaders/band.frag?raw";
import bandVertex from "../../../shaders/band.vert?raw";
import particleFragment from "../../../shaders/particle.frag?raw";
import particleVertex from "../../../shaders/particle.vert?raw";
import ribbonFragment from "../../../shaders/ribbon.frag?raw";
import ribbonVertex from "../../../shaders/ribbon.vert?raw";
import spriteFragment from "../../../shaders/sprite.frag?raw";
import spriteVertex from "../../../shaders/sprite.vert?raw";
import type { Box } from "../../layout/camera.ts";
import { rgb } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { Art, BoardFrame, BoardScene, Frame } from "../frame.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { Watch } from "../watch.ts";
import { atlasUniforms, paintAtlas } from "./atlas.ts";
import { putBursts, putFireworks } from "./bursts.ts";
import { BAND_VERTICES, putPlate, putWaves } from "./ground.ts";
import { Hover } from "./hover.ts";
import { putRibbons, RIBBON_REACH } from "./ribbons.ts";
import { putOverlays } from "./sprites.ts";
import { MOST_PARTICLES, showOf } from "./tiers.ts";
import { TilePainter } from "./tile-painter.ts";
import { putTiles } from "./tiles.ts";
import { wavesOf } from "./waves.ts";

const SHAKE_MS = 220;
/** In cells: the ivory face lies above the cell's centre, to leave room for the tile's side. */
const FACE_RISE = 0.045;

/** With its camera in device pixels, shaken by the latest hit. */
function sceneOf(board: BoardFrame, { pixelRatio, calm }: Frame, rival: boolean): BoardScene {
  const { view, hud, nowMs, covered, hover, cursor, ghost = false } = board;
  const { rows, cols, turned, inset, clip } = board.camera;
  const cell = Math.round(board.camera.cell * pixelRatio);
  let shake = 0;
  for (const hit of calm || covered ? [] : view.hits) {
    shake = Math.max(shake, showOf(hit).shake * cell * (1 - ramp(nowMs - hit.bornMs, 0, SHAKE_MS)));
  }
  const x = Math.round(board.camera.x * pixelRatio + shake * Math.sin(nowMs / 13));
  const y = Math.round(board.camera.y * pixelRatio + shake * Math.cos(nowMs / 17));
  // Spelt out, since a spread gives the object a new shape now and then, and so slows all code that reads it.
  const camera = { rows, cols, x, y, cell, turned, inset, clip };
  return { view, hud, nowMs, camera, covered, hover, cursor, ghost, calm, rival };
}

function pictureBox(cell: number, size: number): number[] {
  const left = Math.round((cell - size) / 2);
  const top = Math.round((cell - size) / 2 - cell * FACE_RISE);
  return [left / cell - 0.5, top / cell - 0.5, size / cell];
}

function scissor(gl: WebGL2RenderingContext, clip: Box, frame: Frame): void {
  const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map((length) =>
    Math.round(length * frame.pixelRatio),
  );
  gl.scissor(x, frame.height - y - height, width, height);
  gl.enable(gl.SCISSOR_TEST);
}

export class BoardPainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #sprites: Pass;
  readonly #bands: Pass;
  readonly #tiles: TilePainter;
  readonly #ribbons: Pass;
  readonly #particles: Pass;
  readonly #atlas: Sheet<[Art, number]>;
  readonly #setting = new Watch();
  readonly #hovers = [new Hover(), new Hover()];

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    const pass = (vertex: string, fragment: string, attributes: string[], verticesEach?: number): Pass =>
      new Pass(gl, { vertex, fragment, attributes, verticesEach });
    this.#gl = gl;
    this.#sprites = pass(spriteVertex, spriteFragment, ["a_box", "a_shape", "a_colour"]);
    this.#bands = pass(bandVertex, bandFragment, ["a_box", "a_band", "a_colour"], BAND_VERTICES);
    this.#tiles = new TilePainter(gl);
    this.#ribbons = pass(ribbonVertex, ribbonFragment, ["a_from", "a_to", "a_stretch", "a_colour", "a_board"]);
    this.#particles = pass(particleVertex, particleFragment, ["a_burst", "a_style"], MOST_PARTICLES * 6);
    this.#atlas = new Sheet(gl, "u_atlas", paintAtlas, redraw);
  }

  draw(frame: Frame): void {
    const gl = this.#gl;
    const scenes = frame.boards.map((board, index) => sceneOf(board, frame, index > 0));
    const { camera, covered } = scenes[0];
    if (this.#setting.changed(frame.width, frame.height, camera.cell, frame.theme, frame.art, this.#atlas.subject))
      this.#fit(frame, camera.cell);
    for (const scene of scenes) this.#putBoard(frame, scene);
    if (!frame.calm && !covered && frame.celebration !== null) putFireworks(this.#particles, frame, frame.celebration);
    const clip = frame.celebration === null && camera.clip;
    if (clip) scissor(gl, clip, frame);
    this.#bands.draw();
    this.#tiles.draw();
    this.#particles.draw();
    this.#ribbons.draw();
    this.#sprites.draw();
    if (clip) gl.disable(gl.SCISSOR_TEST);
  }

  /** Pictures and stamps are made for the first board's cells. A smaller rival filters the pictures down. */
  #fit({ width, height, theme, art }: Frame, cell: number): void {
    const size = Math.max(1, Math.round(cell * theme.faceSize));
    if (art) this.#atlas.show(art, size);
    const uniforms: Uniforms = {
      ...atlasUniforms(this.#atlas.subject?.[1] ?? 1),
      u_resolution: [width, height],
      u_reach: RIBBON_REACH,
      u_tileBack: rgb(theme.tileBack),
      u_pictureBox: pictureBox(cell, size),
    };
    for (const pass of [this.#bands, this.#particles, this.#ribbons, this.#sprites]) pass.set(uniforms);
    this.#tiles.makeStamps(uniforms, cell);
  }

  #putBoard(frame: Frame, scene: BoardScene): void {
    const waves = wavesOf(scene);
    const hoverOf = this.#hovers[Number(scene.rival)].follow(scene.hover, frame.seconds);
    // A lone board makes way for the fireworks. One of two keeps its place.
    if (scene.hud.status.outcome !== "won" || frame.boards.length > 1) putPlate(this.#bands, scene, frame.highContrast);
    putWaves(this.#bands, scene, waves);
    putTiles(this.#tiles, scene, { waves, hoverOf, pictured: this.#atlas.subject !== null });
    if (scene.covered) return;
    if (!frame.calm) putBursts(this.#particles, scene, BUDGETS[frame.quality].particles);
    putRibbons(this.#ribbons, scene);
    putOverlays(this.#sprites, scene);
  }
}
