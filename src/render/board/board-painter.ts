// Draws one or two boards and their effects, in six draw calls at most, whatever their size.

import bandFragment from "../../../shaders/band.frag?raw";
import bandVertex from "../../../shaders/band.vert?raw";
import particleFragment from "../../../shaders/particle.frag?raw";
import particleVertex from "../../../shaders/particle.vert?raw";
import ribbonFragment from "../../../shaders/ribbon.frag?raw";
import ribbonVertex from "../../../shaders/ribbon.vert?raw";
import spriteFragment from "../../../shaders/sprite.frag?raw";
import spriteVertex from "../../../shaders/sprite.vert?raw";
import type { Camera } from "../../layout/camera.ts";
import { rgb } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { Art, BoardFrame, BoardScene, Frame } from "../frame.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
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
  readonly #hovers = [new Hover(), new Hover()];

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    const pass = (vertex: string, fragment: string, attributes: string[], verticesEach?: number): Pass =>
      new Pass(gl, { vertex, fragment, attributes, verticesEach });
    this.#sprites = pass(spriteVertex, spriteFragment, ["a_box", "a_shape", "a_colour"], 4);
    this.#bands = pass(bandVertex, bandFragment, ["a_box", "a_band", "a_colour"], BAND_VERTICES);
    this.#tiles = new TilePainter(gl);
    this.#ribbons = pass(ribbonVertex, ribbonFragment, ["a_place", "a_stretch", "a_colour", "a_board"]);
    this.#particles = pass(particleVertex, particleFragment, ["a_burst", "a_style"], MOST_PARTICLES * 6);
    this.#atlas = new Sheet(gl, paintAtlas, redraw);
  }

  draw(frame: Frame): void {
    const scenes = frame.boards.map(
      (board, index): BoardScene => ({
        ...board,
        camera: deviceCamera(board, frame),
        calm: frame.calm,
        rival: index > 0,
      }),
    );
    // Pictures and stamps are made for the first board. A smaller rival filters them down.
    const { cell } = scenes[0].camera;
    const size = Math.max(1, Math.round(cell * frame.theme.faceSize));
    if (frame.art) this.#atlas.show(frame.art, size);
    const uniforms: Uniforms = {
      ...atlasUniforms(this.#atlas.subject?.[1] ?? 1),
      u_atlas: this.#atlas.texture,
      u_resolution: [frame.width, frame.height],
      u_reach: RIBBON_REACH,
      u_tileBack: rgb(frame.theme.tileBack),
      u_pictureBox: pictureBox(cell, size),
    };
    this.#tiles.prepare(uniforms, cell, this.#atlas.subject);
    for (const scene of scenes) this.#putBoard(frame, scene);
    if (!frame.calm && !scenes[0].covered && frame.celebration !== null)
      putFireworks(this.#particles, frame, frame.celebration);
    for (const pass of [this.#bands, this.#tiles, this.#particles, this.#ribbons, this.#sprites]) pass.draw(uniforms);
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
