// Draws the living landscape, in four draw calls at most.
import { bindFramebufferInfo, createFramebufferInfo, type FramebufferInfo, resizeFramebufferInfo } from "twgl.js";
import copyFragment from "../../../shaders/copy.frag?raw";
import landscapeFragment from "../../../shaders/landscape.frag?raw";
import lanternFragment from "../../../shaders/lantern.frag?raw";
import lanternVertex from "../../../shaders/lantern.vert?raw";
import screenVertex from "../../../shaders/screen.vert?raw";
import skyFragment from "../../../shaders/sky.frag?raw";
import type { Land, Scenery, Sky } from "../../content/sceneries.ts";
import { TIERS } from "../board/tiers.ts";
import { blend, blendVivid, type Rgb, rgb } from "../colours.ts";
import { approach } from "../easing.ts";
import type { Frame } from "../frame.ts";
import { Pass, SMOOTH, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { paintLandscape, WATERLINE } from "./painting.ts";

const SKY_TEXELS = 320;
const MOON_Y = 0.125;
const LANTERNS = 140;
const FLAKES = 110;
const SECONDS_PER_SKY = 16;
const FESTIVAL: Sky = [0x4a1038, 0xd03a3a, 0xffb648];
/** Brushwork is soft, so it gains nothing from more pixels than this. */
const MOST_PAINTED_PIXELS = 2560 * 1440;

/** Zenith, middle, horizon and ink. */
function coloursAt({ scenery: { skies, ink }, seconds }: Frame, heat: number): Rgb[] {
  const turn = seconds / SECONDS_PER_SKY;
  const [from, to] = [0, 1].map((next) => skies[(Math.floor(turn) + next) % skies.length]);
  const sky = FESTIVAL.map((warm, band) =>
    blendVivid(blendVivid(rgb(from[band]), rgb(to[band]), turn % 1), rgb(warm), heat * 0.85),
  );
  return [...sky, rgb(ink)];
}

function sceneryUniforms({ glow, mist, lanterns, weather }: Scenery, calm: boolean): Uniforms {
  return {
    u_glow: rgb(glow),
    u_mist: mist,
    u_lanterns: lanterns,
    u_flakeColour: rgb(weather?.colour ?? 0),
    u_flake: weather && !calm ? [weather.wind, weather.fall, weather.size, Number(weather.glows)] : [0, 0, 0, 0],
  };
}

function heatOf({ boards: [board], celebration }: Frame): number {
  if (celebration !== null) return 0.7;
  return board?.hud.status.outcome === "playing" ? TIERS[board.hud.combo.tier].heat : 0;
}

/** A red edge that beats once a second, with the clock. */
function urgencyOf({ boards: [board], calm }: Frame): number {
  if (!board?.hud.timeIsLow || board.covered) return 0;
  return calm ? 0.5 : 0.5 + 0.25 * Math.cos(((board.hud.clock.leftMs ?? 0) / 1000) * 2 * Math.PI);
}

export class ScenePainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #sky: Pass;
  readonly #landscape: Pass;
  readonly #copy: Pass;
  readonly #lanterns: Pass;
  readonly #skyTarget: FramebufferInfo;
  readonly #painting: Sheet<[number, number, Land]>;
  readonly #kept: { target: FramebufferInfo; painting: unknown; seconds: number };
  /** These follow their targets slowly, so that the sky never jumps. */
  #eased: { seconds: number; heat: number; urgency: number; moonY: number; colours: Rgb[] } | null = null;

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    this.#gl = gl;
    this.#sky = new Pass(gl, { vertex: screenVertex, fragment: skyFragment, verticesEach: 4 });
    this.#landscape = new Pass(gl, { vertex: screenVertex, fragment: landscapeFragment, verticesEach: 4 });
    this.#copy = new Pass(gl, { vertex: screenVertex, fragment: copyFragment, verticesEach: 4 });
    this.#lanterns = new Pass(gl, {
      vertex: lanternVertex,
      fragment: lanternFragment,
      verticesEach: (LANTERNS + FLAKES) * 6,
    });
    this.#skyTarget = createFramebufferInfo(gl, [SMOOTH], SKY_TEXELS, SKY_TEXELS);
    this.#kept = { target: createFramebufferInfo(gl, [SMOOTH], 1, 1), painting: null, seconds: 0 };
    this.#painting = new Sheet(gl, paintLandscape, redraw);
  }

  draw(frame: Frame): void {
    const gl = this.#gl;
    const { width, height } = frame;
    const detail = Math.min(1, Math.sqrt(MOST_PAINTED_PIXELS / (width * height)));
    this.#painting.show(Math.ceil(width * detail), Math.ceil(height * detail), frame.scenery.land);
    const uniforms: Uniforms = {
      ...this.#light(frame),
      u_resolution: [width, height],
      u_seconds: frame.calm ? 0 : frame.seconds,
      u_waterline: WATERLINE,
      u_count: LANTERNS,
      ...sceneryUniforms(frame.scenery, frame.calm),
    };
    gl.disable(gl.BLEND);
    if (frame.quality === "high") this.#paintScenery(uniforms, null);
    else this.#reuseScenery(frame, uniforms);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#lanterns.draw(uniforms);
  }

  #paintScenery(uniforms: Uniforms, target: FramebufferInfo | null): void {
    bindFramebufferInfo(this.#gl, this.#skyTarget);
    this.#sky.draw(uniforms);
    bindFramebufferInfo(this.#gl, target);
    this.#landscape.draw(uniforms, { u_sky: this.#skyTarget.attachments[0], u_painting: this.#painting.texture });
  }

  /** Paints it smaller or less often, and copies it to the canvas. */
  #reuseScenery(frame: Frame, uniforms: Uniforms): void {
    const gl = this.#gl;
    const kept = this.#kept;
    const { sceneryScale, scenerySeconds } = BUDGETS[frame.quality];
    const [width, height] = [Math.ceil(frame.width * sceneryScale), Math.ceil(frame.height * sceneryScale)];
    const resized = kept.target.width !== width || kept.target.height !== height;
    if (resized) resizeFramebufferInfo(gl, kept.target, [SMOOTH], width, height);
    if (resized || kept.painting !== this.#painting.subject || frame.seconds - kept.seconds >= scenerySeconds) {
      this.#paintScenery(uniforms, kept.target);
      Object.assign(kept, { painting: this.#painting.subject, seconds: frame.seconds });
    }
    bindFramebufferInfo(gl, null);
    // A blit would be the obvious way, but Chromium then clears the canvas over it.
    this.#copy.draw(uniforms, { u_kept: kept.target.attachments[0] });
  }

  #light(frame: Frame): Uniforms {
    const before = this.#eased ?? {
      seconds: frame.seconds,
      heat: 0,
      urgency: 0,
      moonY: MOON_Y,
      colours: coloursAt(frame, 0),
    };
    const elapsed = frame.seconds - before.seconds;
    const target = heatOf(frame);
    const heat = before.heat + (target - before.heat) * approach(elapsed, target > before.heat ? 0.2 : 0.7);
    const urgency = before.urgency + (urgencyOf(frame) - before.urgency) * approach(elapsed, 0.08);
    const colours = coloursAt(frame, heat).map((colour, band) =>
      blend(before.colours[band], colour, approach(elapsed, 0.12)),
    );
    // On an upright screen the moon leaves while a board is up: it would glare through the gaps.
    const upright = frame.width < frame.height;
    const moonY =
      before.moonY +
      ((upright && frame.boards.length > 0 ? -MOON_Y : MOON_Y) - before.moonY) *
        (frame.calm ? 1 : approach(elapsed, 0.2));
    this.#eased = { seconds: frame.seconds, heat, urgency, moonY, colours };
    const [u_zenith, u_middle, u_horizon, u_ink] = colours;
    return {
      u_zenith,
      u_middle,
      u_horizon,
      u_ink,
      u_heat: heat,
      u_urgency: urgency,
      u_moon: [upright ? 0.8 : 0.915, moonY],
    };
  }
}
