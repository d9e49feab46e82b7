// Draws the animated background in at most four draw calls. The sky, mountains and lake are expensive to shade and
// change slowly, so they are cached in a texture, and each frame repaints only some thin stripes of it.

import copyFragment from "../../../shaders/copy.frag";
import lowTimeFragment from "../../../shaders/copy-low-time.frag";
import landscapeFragment from "../../../shaders/landscape.frag";
import screenVertex from "../../../shaders/screen.vert";
import skyFragment from "../../../shaders/sky.frag";
import skyObjectsFragment from "../../../shaders/sky-objects.frag";
import skyObjectsVertex from "../../../shaders/sky-objects.vert";
import stripesVertex from "../../../shaders/stripes.vert";
import type { Land } from "../../content/sceneries.ts";
import { CanvasTexture } from "../canvas-texture.ts";
import { ChangeDetector } from "../change-detector.ts";
import { rgb } from "../colours.ts";
import type { Frame, RenderSettings, Sights } from "../frame.ts";
import { type FrameUniforms, SLOTS } from "../frame-uniforms.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { QUALITY_LEVELS } from "../quality.ts";
import { RenderTarget } from "../render-target.ts";
import { firstLight, type Light, lightChange, nextLight } from "./light.ts";
import { paintMountains, WATERLINE } from "./mountains.ts";

const SKY_TEXELS = 320;
/** How many quads of each kind sky-objects.vert draws. */
const STARS_AND_MOON = 220;
const LANTERNS = 140;
const FLAKES = 110;
/** The mountains are painted with soft edges, so they gain nothing from more pixels than this. */
const MAX_PAINTED_PIXELS = 2560 * 1440;
/** GPUs shade pixels in blocks of two by two, so a thinner stripe would cost as much as this. */
const STRIPE_ROWS = 2;
const MIN_VISIBLE_URGENCY = 1 / 255;

function uniformsFor({ scenery: { glow, mist, lanterns, weather }, sights, width, height }: RenderSettings): Uniforms {
  return {
    u_resolution: [width, height],
    u_waterline: WATERLINE,
    u_moonX: width < height ? 0.8 : 0.915,
    u_starsAndMoon: STARS_AND_MOON,
    u_lanternCount: LANTERNS,
    u_glow: rgb(glow),
    u_mist: mist,
    u_alwaysLit: Math.min(1, lanterns + (sights?.lanterns ?? 0)),
    u_flakeColour: rgb(weather?.colour ?? 0),
    u_flake: weather ? [weather.wind, weather.fall, weather.size, Number(weather.glows)] : [0, 0, 0, 0],
  };
}

export class ScenePainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #uniforms: FrameUniforms;
  readonly #sky: Pass;
  readonly #landscape: Pass;
  readonly #copy: Pass;
  readonly #lowTimeCopy: Pass;
  readonly #skyObjects: Pass;
  readonly #skyTarget: RenderTarget;
  readonly #background: RenderTarget;
  readonly #mountains: CanvasTexture<[number, number, Land, Sights?]>;
  readonly #textureInputs = new ChangeDetector();
  #light: Light | null = null;
  #backgroundRows = 0;
  /**
   * How many repaints of the whole background have fallen due. The fractional part is the progress of the current one.
   */
  #repaints = 0;
  #skyIsDue = false;
  #stripesDue = 0;

  constructor(gl: WebGL2RenderingContext, uniforms: FrameUniforms, redraw: () => void) {
    this.#gl = gl;
    this.#uniforms = uniforms;
    this.#sky = new Pass(gl, { vertex: screenVertex, fragment: skyFragment });
    this.#landscape = new Pass(gl, { vertex: stripesVertex, fragment: landscapeFragment });
    this.#copy = new Pass(gl, { vertex: screenVertex, fragment: copyFragment });
    this.#lowTimeCopy = new Pass(gl, { vertex: screenVertex, fragment: lowTimeFragment });
    this.#skyObjects = new Pass(gl, { vertex: skyObjectsVertex, fragment: skyObjectsFragment });
    this.#skyTarget = new RenderTarget(gl, "u_sky");
    this.#skyTarget.resize(SKY_TEXELS, SKY_TEXELS);
    this.#background = new RenderTarget(gl, "u_background");
    this.#mountains = new CanvasTexture(gl, "u_mountains", paintMountains, redraw);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  get hasMountains(): boolean {
    return this.#mountains.painted !== null;
  }

  /** Works out the light, and how much of the background this frame has to repaint: none, if it `waits`. */
  prepare(frame: Frame, settingsChanged: boolean, waits: boolean): void {
    const { width, height, quality, scenery, sights, reducedMotion } = frame.settings;
    const before = this.#light ?? firstLight(frame);
    const light = nextLight(before, frame, this.hasMountains);
    this.#light = light;
    const { scenerySeconds, lightStep } = QUALITY_LEVELS[quality];
    let due = Math.max((light.seconds - before.seconds) / scenerySeconds, lightChange(before, light) / lightStep);
    if (waits) due = 0;
    if (
      settingsChanged &&
      this.#textureInputs.changed(width, height, quality, scenery, sights, reducedMotion, this.#mountains.painted)
    ) {
      this.#updateTextures(frame.settings);
      due = 1;
    }
    this.#uniforms.set(SLOTS.scenery, reducedMotion ? 0 : light.seconds, light.heat, light.urgency, light.moonY);
    const { aurora, rays, festival } = light.effects;
    this.#uniforms.set(SLOTS.skyEffects, aurora, rays, festival, light.mountains);
    this.#scheduleRepaint(frame.settings, light, Math.min(1, due));
  }

  /** Repaints what `prepare` found to be due. It may leave an offscreen render target bound. */
  repaint(): void {
    this.#gl.disable(this.#gl.BLEND);
    if (this.#skyIsDue) {
      this.#skyTarget.bind();
      this.#sky.drawQuads(1);
    }
    if (this.#stripesDue === 0) return;
    this.#background.bind();
    this.#landscape.drawQuads(this.#stripesDue);
  }

  draw({ scenery, reducedMotion }: RenderSettings): void {
    // A blit would be the obvious way, but Chromium then clears the canvas over it.
    (this.#light && this.#light.urgency > MIN_VISIBLE_URGENCY ? this.#lowTimeCopy : this.#copy).drawQuads(1);
    this.#gl.enable(this.#gl.BLEND);
    this.#skyObjects.drawQuads(STARS_AND_MOON + LANTERNS + (scenery.weather && !reducedMotion ? FLAKES : 0));
  }

  requestMountains({ width, height, scenery, sights }: RenderSettings): void {
    const detail = Math.min(1, Math.sqrt(MAX_PAINTED_PIXELS / (width * height)));
    this.#mountains.request(Math.ceil(width * detail), Math.ceil(height * detail), scenery.land, sights);
  }

  #updateTextures(settings: RenderSettings): void {
    const { width, height, quality } = settings;
    const { sceneryScale } = QUALITY_LEVELS[quality];
    this.#backgroundRows = Math.ceil(height * sceneryScale);
    this.#background.resize(
      Math.ceil(width * sceneryScale),
      this.#backgroundRows,
      sceneryScale === 1 ? "NEAREST" : "LINEAR",
    );
    this.#repaints = 0;
    const uniforms = uniformsFor(settings);
    for (const pass of [this.#sky, this.#landscape, this.#copy, this.#lowTimeCopy, this.#skyObjects])
      pass.setUniforms(uniforms);
  }

  /**
   * `part` is the fraction of the background to repaint in this frame. Each full repaint starts by drawing a new sky,
   * and uses the same light until it is complete, so that its stripes match.
   */
  #scheduleRepaint(
    { quality, reducedMotion }: RenderSettings,
    { colours, seconds, heat, moonY, effects }: Light,
    part: number,
  ): void {
    const { stripes } = QUALITY_LEVELS[quality];
    const from = this.#repaints;
    const to = from + part;
    this.#repaints = to;
    this.#skyIsDue = Math.floor(to) > Math.floor(from);
    if (this.#skyIsDue) {
      const fourthComponents = [reducedMotion ? 0 : seconds, heat, moonY, effects.festival];
      for (let index = 0; index < colours.length; index++)
        this.#uniforms.set(
          SLOTS.light + index,
          colours[index][0],
          colours[index][1],
          colours[index][2],
          fourthComponents[index],
        );
    }
    const count = Math.floor(to * stripes) - Math.floor(from * stripes);
    const stripe = STRIPE_ROWS / this.#backgroundRows;
    const whole = count >= stripes;
    // The first quad starts below the bottom edge, because the sets that are due may wrap round from the last to the
    // first.
    const start = whole ? 0 : (((Math.floor(from * stripes) + 1) % stripes) - stripes) * stripe;
    const pitch = whole ? 1 : stripes * stripe;
    this.#uniforms.set(SLOTS.stripes, start, whole ? 1 : count * stripe, pitch, 0);
    this.#stripesDue = count > 0 ? Math.ceil((1 - start) / pitch) : 0;
  }
}
