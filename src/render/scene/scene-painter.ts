// Draws the living landscape, in four draw calls at most. Sky, mountains and lake are dear to shade and slow to
// change, so they are kept in a texture, of which a frame repaints only some thin stripes.

import aloftFragment from "../../../shaders/aloft.frag";
import aloftVertex from "../../../shaders/aloft.vert";
import copyFragment from "../../../shaders/copy.frag";
import landscapeFragment from "../../../shaders/landscape.frag";
import screenVertex from "../../../shaders/screen.vert";
import skyFragment from "../../../shaders/sky.frag";
import stripesVertex from "../../../shaders/stripes.vert";
import urgentFragment from "../../../shaders/urgent.frag";
import type { Land } from "../../content/sceneries.ts";
import { ChangeDetector } from "../change-detector.ts";
import { rgb } from "../colours.ts";
import type { Frame, RenderSettings } from "../frame.ts";
import { type Moment, SLOTS } from "../moment.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { Target } from "../target.ts";
import { firstLight, type Light, lightChange, nextLight } from "./light.ts";
import { paintLandscape, WATERLINE } from "./painting.ts";

const SKY_TEXELS = 320;
/** The stars and the moon. */
const HEAVENS = 220;
const LANTERNS = 140;
const FLAKES = 110;
/** Brushwork is soft, so it gains nothing from more pixels than this. */
const MOST_PAINTED_PIXELS = 2560 * 1440;
/** GPUs shade pixels two by two, so a thinner stripe would cost the same. */
const STRIPE_ROWS = 2;
const UNSEEN_URGENCY = 1 / 255;

function steadyUniforms({ scenery: { glow, mist, lanterns, weather }, width, height }: RenderSettings): Uniforms {
  return {
    u_resolution: [width, height],
    u_waterline: WATERLINE,
    u_moonX: width < height ? 0.8 : 0.915,
    u_heavens: HEAVENS,
    u_lanternCount: LANTERNS,
    u_glow: rgb(glow),
    u_mist: mist,
    u_alwaysLit: lanterns,
    u_flakeColour: rgb(weather?.colour ?? 0),
    u_flake: weather ? [weather.wind, weather.fall, weather.size, Number(weather.glows)] : [0, 0, 0, 0],
  };
}

export class ScenePainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #moment: Moment;
  readonly #sky: Pass;
  readonly #landscape: Pass;
  readonly #copy: Pass;
  readonly #urgentCopy: Pass;
  readonly #aloft: Pass;
  readonly #skyTarget: Target;
  readonly #kept: Target;
  readonly #painting: Sheet<[number, number, Land]>;
  readonly #fitted = new ChangeDetector();
  #light: Light | null = null;
  #keptRows = 0;
  /** How many whole repaintings have fallen due, with the part of the next. */
  #rounds = 0;
  #skyIsDue = false;
  #stripesDue = 0;

  constructor(gl: WebGL2RenderingContext, moment: Moment, redraw: () => void) {
    this.#gl = gl;
    this.#moment = moment;
    this.#sky = new Pass(gl, { vertex: screenVertex, fragment: skyFragment });
    this.#landscape = new Pass(gl, { vertex: stripesVertex, fragment: landscapeFragment });
    this.#copy = new Pass(gl, { vertex: screenVertex, fragment: copyFragment });
    this.#urgentCopy = new Pass(gl, { vertex: screenVertex, fragment: urgentFragment });
    this.#aloft = new Pass(gl, { vertex: aloftVertex, fragment: aloftFragment });
    this.#skyTarget = new Target(gl, "u_sky");
    this.#skyTarget.resize(SKY_TEXELS, SKY_TEXELS);
    this.#kept = new Target(gl, "u_kept");
    this.#painting = new Sheet(gl, "u_painting", paintLandscape, redraw);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** `renewed`: the staging is a new object. */
  prepare(frame: Frame, renewed: boolean): void {
    const { width, height, quality, scenery, reducedMotion } = frame.staging;
    const before = this.#light ?? firstLight(frame);
    const light = nextLight(before, frame);
    this.#light = light;
    const { scenerySeconds, lightStep } = BUDGETS[quality];
    let due = Math.max((light.seconds - before.seconds) / scenerySeconds, lightChange(before, light) / lightStep);
    if (renewed && this.#fitted.changed(width, height, quality, scenery, reducedMotion, this.#painting.subject)) {
      this.#fit(frame.staging);
      due = 1;
    }
    this.#moment.set(SLOTS.scenery, reducedMotion ? 0 : light.seconds, light.heat, light.urgency, light.moonY);
    this.#plan(frame.staging, light, Math.min(1, due));
  }

  /** Leaves any of its targets bound. */
  repaint(): void {
    this.#gl.disable(this.#gl.BLEND);
    if (this.#skyIsDue) {
      this.#skyTarget.bind();
      this.#sky.drawQuads(1);
    }
    if (this.#stripesDue === 0) return;
    this.#kept.bind();
    this.#landscape.drawQuads(this.#stripesDue);
  }

  draw({ scenery, reducedMotion }: RenderSettings): void {
    // A blit would be the obvious way, but Chromium then clears the canvas over it.
    (this.#light && this.#light.urgency > UNSEEN_URGENCY ? this.#urgentCopy : this.#copy).drawQuads(1);
    this.#gl.enable(this.#gl.BLEND);
    this.#aloft.drawQuads(HEAVENS + LANTERNS + (scenery.weather && !reducedMotion ? FLAKES : 0));
  }

  #fit(staging: RenderSettings): void {
    const { width, height, scenery, quality } = staging;
    const detail = Math.min(1, Math.sqrt(MOST_PAINTED_PIXELS / (width * height)));
    this.#painting.show(Math.ceil(width * detail), Math.ceil(height * detail), scenery.land);
    const { sceneryScale } = BUDGETS[quality];
    this.#keptRows = Math.ceil(height * sceneryScale);
    this.#kept.resize(Math.ceil(width * sceneryScale), this.#keptRows, sceneryScale === 1 ? "NEAREST" : "LINEAR");
    this.#rounds = 0;
    const uniforms = steadyUniforms(staging);
    for (const pass of [this.#sky, this.#landscape, this.#copy, this.#urgentCopy, this.#aloft]) pass.set(uniforms);
  }

  /** `part` is of the whole scenery. Each round starts with a new sky, and keeps its light to the end. */
  #plan({ quality, reducedMotion }: RenderSettings, { colours, seconds, heat, moonY }: Light, part: number): void {
    const { stripes } = BUDGETS[quality];
    const from = this.#rounds;
    const to = from + part;
    this.#rounds = to;
    this.#skyIsDue = Math.floor(to) > Math.floor(from);
    if (this.#skyIsDue) {
      const fourths = [reducedMotion ? 0 : seconds, heat, moonY, 0];
      for (let band = 0; band < colours.length; band++)
        this.#moment.set(SLOTS.light + band, colours[band][0], colours[band][1], colours[band][2], fourths[band]);
    }
    const count = Math.floor(to * stripes) - Math.floor(from * stripes);
    const stripe = STRIPE_ROWS / this.#keptRows;
    const whole = count >= stripes;
    // The first quad starts below the edge, since neighbouring sets may wrap round.
    const start = whole ? 0 : (((Math.floor(from * stripes) + 1) % stripes) - stripes) * stripe;
    const pitch = whole ? 1 : stripes * stripe;
    this.#moment.set(SLOTS.stripes, start, whole ? 1 : count * stripe, pitch, 0);
    this.#stripesDue = count > 0 ? Math.ceil((1 - start) / pitch) : 0;
  }
}
