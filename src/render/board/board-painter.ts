// Draws one or two boards and their effects, in six draw calls at most, whatever their size.
// It writes their records only when something has changed that the shaders can't work out from the time.

import bandFragment from "../../../shaders/band.frag";
import bandVertex from "../../../shaders/band.vert";
import particleFragment from "../../../shaders/particle.frag";
import particleVertex from "../../../shaders/particle.vert";
import ribbonFragment from "../../../shaders/ribbon.frag";
import ribbonVertex from "../../../shaders/ribbon.vert";
import spriteFragment from "../../../shaders/sprite.frag";
import spriteVertex from "../../../shaders/sprite.vert";
import type { Box } from "../../layout/camera.ts";
import { ChangeDetector } from "../change-detector.ts";
import { rgb } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { Art, BoardFrame, BoardScene, Frame, RenderSettings } from "../frame.ts";
import { type Moment, SLOTS } from "../moment.ts";
import { type Mesh, Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { atlasUniforms, paintAtlas } from "./atlas.ts";
import { putBursts, putFireworks } from "./bursts.ts";
import { BAND_VERTICES, putPlate, putWaves } from "./ground.ts";
import { Hover } from "./hover.ts";
import { putRibbons, RIBBON_REACH } from "./ribbons.ts";
import { putOverlays } from "./sprites.ts";
import { isRestless, looksTheSame } from "./stillness.ts";
import { MOST_PARTICLES, showOf } from "./tiers.ts";
import { TilePainter } from "./tile-painter.ts";
import { putTiles } from "./tiles.ts";
import { setSwells, type Wave, wavesOf } from "./waves.ts";

const SHAKE_MS = 220;
/** In cells: the ivory face lies above the cell's centre, to leave room for the tile's side. */
const FACE_RISE = 0.045;

function sceneOf(board: BoardFrame, { pixelRatio, reducedMotion }: RenderSettings, seat: number): BoardScene {
  const { view, hud, nowMs, covered, hover, cursor, ghost = false } = board;
  const { rows, cols, turned, inset, clip } = board.camera;
  // Spelt out, since a spread gives the object a new shape now and then, and so slows all code that reads it.
  const camera = { rows, cols, x: 0, y: 0, cell: Math.round(board.camera.cell * pixelRatio), turned, inset, clip };
  return { view, hud, nowMs, camera, covered, hover, cursor, ghost, reducedMotion, seat };
}

/** Says where a board lies, shaken by the latest hit, and how full its gauge is. */
function place(moment: Moment, board: BoardFrame, { pixelRatio, reducedMotion }: RenderSettings, seat: number): void {
  const { view, hud, nowMs, camera, covered } = board;
  const cell = Math.round(camera.cell * pixelRatio);
  let shake = 0;
  for (const hit of reducedMotion || covered ? [] : view.hits) {
    if (nowMs < hit.bornMs + SHAKE_MS)
      shake = Math.max(shake, showOf(hit).shake * cell * (1 - ramp(nowMs - hit.bornMs, 0, SHAKE_MS)));
  }
  const x = Math.round(camera.x * pixelRatio + (shake && shake * Math.sin(nowMs / 13)));
  const y = Math.round(camera.y * pixelRatio + (shake && shake * Math.cos(nowMs / 17)));
  moment.set(SLOTS.boards + seat, x, y, cell, hud.combo.gauge);
}

function pictureBox(cell: number, size: number): number[] {
  const left = Math.round((cell - size) / 2);
  const top = Math.round((cell - size) / 2 - cell * FACE_RISE);
  return [left / cell - 0.5, top / cell - 0.5, size / cell];
}

function scissor(gl: WebGL2RenderingContext, clip: Box, staging: RenderSettings): void {
  const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map((length) =>
    Math.round(length * staging.pixelRatio),
  );
  gl.scissor(x, staging.height - y - height, width, height);
  gl.enable(gl.SCISSOR_TEST);
}

export class BoardPainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #moment: Moment;
  readonly #sprites: Pass;
  readonly #bands: Pass;
  readonly #tiles: TilePainter;
  readonly #ribbons: Pass;
  readonly #particles: Pass;
  readonly #atlas: Sheet<[Art, number]>;
  readonly #fitted = new ChangeDetector();
  readonly #hovers = [new Hover(), new Hover()];
  /** What the records were written for. */
  #written: { boards: readonly BoardFrame[]; swells: number; restless: boolean } = {
    boards: [],
    swells: 0,
    restless: false,
  };

  constructor(gl: WebGL2RenderingContext, moment: Moment, redraw: () => void) {
    const pass = (vertex: string, fragment: string, attributes: string[], mesh?: Mesh): Pass =>
      new Pass(gl, { vertex, fragment, attributes, mesh });
    this.#gl = gl;
    this.#moment = moment;
    this.#sprites = pass(spriteVertex, spriteFragment, ["a_box", "a_shape", "a_colour"]);
    this.#bands = pass(bandVertex, bandFragment, ["a_box", "a_band", "a_colour", "a_life"], {
      stripVertices: BAND_VERTICES,
    });
    this.#tiles = new TilePainter(gl);
    this.#ribbons = pass(ribbonVertex, ribbonFragment, ["a_from", "a_to", "a_stretch", "a_colour", "a_race", "a_life"]);
    this.#particles = pass(particleVertex, particleFragment, ["a_burst", "a_style", "a_seat"], {
      quads: MOST_PARTICLES,
    });
    this.#atlas = new Sheet(gl, "u_atlas", paintAtlas, redraw);
  }

  /** `renewed`: the staging is a new object. It may leave a target bound. */
  prepare(frame: Frame, renewed: boolean): void {
    const { boards, staging } = frame;
    const before = this.#written.boards;
    let changed = renewed || this.#written.restless || boards.length !== before.length;
    for (let seat = 0; seat < boards.length; seat++) {
      changed ||= !looksTheSame(before[seat], boards[seat]);
      place(this.#moment, boards[seat], staging, seat);
    }
    if (changed) this.#write(frame);
    const written = this.#written;
    if (boards.length > 0)
      this.#moment.set(SLOTS.records, boards[0].nowMs - written.boards[0].nowMs, written.swells, 0, 0);
  }

  draw({ boards, celebration, staging }: Frame): void {
    const gl = this.#gl;
    const clip = celebration === null && boards.at(0)?.camera.clip;
    if (clip) scissor(gl, clip, staging);
    this.#bands.draw();
    this.#tiles.draw();
    this.#particles.draw();
    this.#ribbons.draw();
    this.#sprites.draw();
    if (clip) gl.disable(gl.SCISSOR_TEST);
  }

  #write(frame: Frame): void {
    const { staging, boards, celebration } = frame;
    const { width, height, theme, art, reducedMotion } = staging;
    const scenes = boards.map((board, seat) => sceneOf(board, staging, seat));
    const cell = scenes.at(0)?.camera.cell;
    const refit =
      cell !== undefined && this.#fitted.changed(width, height, cell, theme, art, reducedMotion, this.#atlas.subject);
    if (refit) this.#fit(staging, cell);
    for (const pass of [this.#bands, this.#particles, this.#ribbons, this.#sprites]) pass.clear();
    this.#tiles.clear(refit);
    const waves = scenes.flatMap((scene) => this.#putBoard(frame, scene));
    const fireworks = celebration !== null && !reducedMotion && putFireworks(this.#particles, staging, celebration);
    const restless = refit || fireworks || scenes.some((scene) => isRestless(scene) || this.#hovers[scene.seat].moving);
    this.#tiles.setResting(!restless);
    this.#written = { boards, swells: setSwells(this.#moment, waves), restless };
  }

  /** Pictures and stamps are made for the first board's cells. A smaller rival filters the pictures down. */
  #fit({ width, height, theme, art, reducedMotion }: RenderSettings, cell: number): void {
    const size = Math.max(1, Math.round(cell * theme.faceSize));
    if (art) this.#atlas.show(art, size);
    const uniforms: Uniforms = {
      ...atlasUniforms(this.#atlas.subject?.[1] ?? 1),
      u_resolution: [width, height],
      u_reducedMotion: Number(reducedMotion),
      u_reach: RIBBON_REACH,
      u_tileBack: rgb(theme.tileBack),
      u_pictureBox: pictureBox(cell, size),
    };
    for (const pass of [this.#bands, this.#particles, this.#ribbons, this.#sprites]) pass.set(uniforms);
    this.#tiles.makeStamps(uniforms, cell);
  }

  /** Returns its waves. */
  #putBoard({ staging, seconds, boards }: Frame, scene: BoardScene): Wave[] {
    const waves = wavesOf(scene);
    const hover = this.#hovers[scene.seat];
    hover.follow(scene.hover, seconds);
    // A lone board makes way for the fireworks. One of two keeps its place.
    if (scene.hud.status.outcome !== "won" || boards.length > 1) putPlate(this.#bands, scene, staging.highContrast);
    putWaves(this.#bands, waves);
    putTiles(this.#tiles, scene, hover, this.#atlas.subject !== null);
    if (scene.covered) return waves;
    if (!scene.reducedMotion) putBursts(this.#particles, scene, BUDGETS[staging.quality].particles);
    putRibbons(this.#ribbons, scene);
    putOverlays(this.#sprites, scene);
    return waves;
  }
}
