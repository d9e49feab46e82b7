// Draws the living landscape, in four draw calls at most. Sky, mountains and lake are dear to shade and slow to
// change, so they are kept in a texture, of which a frame repaints only some thin stripes.
import copyFragment from "../../../shaders/copy.frag?raw";
import landscapeFragment from "../../../shaders/landscape.frag?raw";
import lanternFragment from "../../../shaders/lantern.frag?raw";
import lanternVertex from "../../../shaders/lantern.vert?raw";
import screenVertex from "../../../shaders/screen.vert?raw";
import skyFragment from "../../../shaders/sky.frag?raw";
import stripesVertex from "../../../shaders/stripes.vert?raw";
import type { Land } from "../../content/sceneries.ts";
import { rgb } from "../colours.ts";
import type { Frame } from "../frame.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { BUDGETS } from "../quality.ts";
import { Sheet } from "../sheet.ts";
import { Target } from "../target.ts";
import { Watch } from "../watch.ts";
import { firstLight, type Light, lightChange, nextLight } from "./light.ts";
import { paintLandscape, WATERLINE } from "./painting.ts";

const SKY_TEXELS = 320;
const LANTERNS = 140;
const FLAKES = 110;
/** Brushwork is soft, so it gains nothing from more pixels than this. */
const MOST_PAINTED_PIXELS = 2560 * 1440;
/** GPUs shade pixels two by two, so a thinner stripe would cost the same. */
const STRIPE_ROWS = 2;

function steadyUniforms({ scenery: { glow, mist, lanterns, weather }, width, height }: Frame): Uniforms {
  return {
    u_resolution: [width, height],
    u_waterline: WATERLINE,
    u_count: LANTERNS,
    u_glow: rgb(glow),
    u_mist: mist,
    u_lanterns: lanterns,
    u_flakeColour: rgb(weather?.colour ?? 0),
    u_flake: weather ? [weather.wind, weather.fall, weather.size, Number(weather.glows)] : [0, 0, 0, 0],
  };
}

function lightUniforms({ width, height, calm }: Frame, { colours, heat, moonY, seconds }: Light): Uniforms {
  const [u_zenith, u_middle, u_horizon, u_ink] = colours;
  const u_moon = [width < height ? 0.8 : 0.915, moonY];
  return { u_zenith, u_middle, u_horizon, u_ink, u_moon, u_heat: heat, u_seconds: calm ? 0 : seconds };
}

export class ScenePainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #sky: Pass;
  readonly #landscape: Pass;
  readonly #copy: Pass;
  readonly #lanterns: Pass;
  readonly #skyTarget: Target;
  readonly #kept: Target;
  readonly #painting: Sheet<[number, number, Land]>;
  readonly #setting = new Watch();
  #light: Light | null = null;
  #keptRows = 0;
  /** How many whole repaintings have fallen due, with the part of the next. */
  #rounds = 0;

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    this.#gl = gl;
    this.#sky = new Pass(gl, { vertex: screenVertex, fragment: skyFragment });
    this.#landscape = new Pass(gl, { vertex: stripesVertex, fragment: landscapeFragment });
    this.#copy = new Pass(gl, { vertex: screenVertex, fragment: copyFragment });
    this.#lanterns = new Pass(gl, { vertex: lanternVertex, fragment: lanternFragment });
    this.#skyTarget = new Target(gl, "u_sky");
    this.#skyTarget.resize(SKY_TEXELS, SKY_TEXELS);
    this.#kept = new Target(gl, "u_kept");
    this.#painting = new Sheet(gl, "u_painting", paintLandscape, redraw);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  draw(frame: Frame): void {
    const gl = this.#gl;
    const { width, height, quality, scenery, calm } = frame;
    const before = this.#light ?? firstLight(frame);
    const light = nextLight(before, frame);
    this.#light = light;
    const { scenerySeconds, lightStep } = BUDGETS[quality];
    let due = Math.max((light.seconds - before.seconds) / scenerySeconds, lightChange(before, light) / lightStep);
    if (this.#setting.changed(width, height, quality, scenery, calm, this.#painting.subject)) {
      this.#fit(frame);
      due = 1;
    }
    gl.disable(gl.BLEND);
    this.#repaint(frame, light, Math.min(1, due));
    // A blit would be the obvious way, but Chromium then clears the canvas over it.
    this.#copy.drawQuads(1, light.urgency === before.urgency ? {} : { u_urgency: light.urgency });
    gl.enable(gl.BLEND);
    const flakes = scenery.weather && !calm ? FLAKES : 0;
    this.#lanterns.drawQuads(LANTERNS + flakes, { u_seconds: calm ? 0 : light.seconds, u_heat: light.heat });
  }

  #fit(frame: Frame): void {
    const { width, height } = frame;
    const detail = Math.min(1, Math.sqrt(MOST_PAINTED_PIXELS / (width * height)));
    this.#painting.show(Math.ceil(width * detail), Math.ceil(height * detail), frame.scenery.land);
    const { sceneryScale } = BUDGETS[frame.quality];
    this.#keptRows = Math.ceil(height * sceneryScale);
    this.#kept.resize(Math.ceil(width * sceneryScale), this.#keptRows, sceneryScale === 1 ? "NEAREST" : "LINEAR");
    this.#rounds = 0;
    const uniforms = steadyUniforms(frame);
    for (const pass of [this.#sky, this.#landscape, this.#copy, this.#lanterns]) pass.set(uniforms);
  }

  /** `part` is of the whole scenery. Each round starts with a new sky, and keeps its light to the end. */
  #repaint(frame: Frame, light: Light, part: number): void {
    const { stripes } = BUDGETS[frame.quality];
    const from = this.#rounds;
    const to = from + part;
    this.#rounds = to;
    if (Math.floor(to) > Math.floor(from)) {
      const uniforms = lightUniforms(frame, light);
      this.#landscape.set(uniforms);
      this.#skyTarget.fill(() => this.#sky.drawQuads(1, uniforms));
    }
    const count = Math.floor(to * stripes) - Math.floor(from * stripes);
    if (count === 0) return;
    const stripe = STRIPE_ROWS / this.#keptRows;
    // The first quad starts below the edge, since neighbouring sets may wrap round.
    const first = ((Math.floor(from * stripes) + 1) % stripes) - stripes;
    const [start, thickness, pitch] = count < stripes ? [first * stripe, count * stripe, stripes * stripe] : [0, 1, 1];
    this.#kept.fill(() =>
      this.#landscape.drawQuads(Math.ceil((1 - start) / pitch), { u_stripes: [start, thickness, pitch] }),
    );
  }
}
