// Draws the living landscape, in three draw calls.
import { bindFramebufferInfo, createFramebufferInfo, type FramebufferInfo } from "twgl.js";
import landscapeFragment from "../../../shaders/landscape.frag?raw";
import lanternFragment from "../../../shaders/lantern.frag?raw";
import lanternVertex from "../../../shaders/lantern.vert?raw";
import screenVertex from "../../../shaders/screen.vert?raw";
import skyFragment from "../../../shaders/sky.frag?raw";
import type { Sky } from "../../content/themes.ts";
import { TIERS } from "../board/tiers.ts";
import { blend, type Rgb, rgb } from "../colours.ts";
import { approach } from "../easing.ts";
import type { Frame } from "../frame.ts";
import { Pass, type Uniforms } from "../pass.ts";
import { Sheet } from "../sheet.ts";
import { paintLandscape, WATERLINE } from "./painting.ts";

const SKY_TEXELS = 320;
const LANTERNS = 140;
const SECONDS_PER_SKY = 16;
const FESTIVAL: Sky = [0x4a1038, 0xc8402f, 0xffc45c];
/** Brushwork is soft, so it gains nothing from more pixels than this. */
const MOST_PAINTED_PIXELS = 2560 * 1440;

/** Zenith, middle, horizon and ink. */
function coloursAt({ theme: { skies, ink }, seconds }: Frame, heat: number): Rgb[] {
  const turn = seconds / SECONDS_PER_SKY;
  const [from, to] = [0, 1].map((next) => skies[(Math.floor(turn) + next) % skies.length]);
  const sky = FESTIVAL.map((warm, band) =>
    blend(blend(rgb(from[band]), rgb(to[band]), turn % 1), rgb(warm), heat * 0.85),
  );
  return [...sky, rgb(ink)];
}

function heatOf({ board, celebration }: Frame): number {
  if (celebration !== null) return 0.7;
  return board?.hud.status.outcome === "playing" ? TIERS[board.hud.combo.tier].heat : 0;
}

/** A red edge that beats once a second, with the clock. */
function urgencyOf({ board, calm }: Frame): number {
  if (!board?.hud.timeIsLow || board.covered) return 0;
  return calm ? 0.5 : 0.5 + 0.25 * Math.cos(((board.hud.clock.leftMs ?? 0) / 1000) * 2 * Math.PI);
}

export class ScenePainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #sky: Pass;
  readonly #landscape: Pass;
  readonly #lanterns: Pass;
  readonly #skyTarget: FramebufferInfo;
  readonly #painting: Sheet<[number, number]>;
  /** These follow their targets slowly, so that the sky never jumps. */
  #eased: { seconds: number; heat: number; urgency: number; colours: Rgb[] } | null = null;

  constructor(gl: WebGL2RenderingContext, redraw: () => void) {
    this.#gl = gl;
    this.#sky = new Pass(gl, { vertex: screenVertex, fragment: skyFragment, verticesEach: 4 });
    this.#landscape = new Pass(gl, { vertex: screenVertex, fragment: landscapeFragment, verticesEach: 4 });
    this.#lanterns = new Pass(gl, { vertex: lanternVertex, fragment: lanternFragment, verticesEach: LANTERNS * 6 });
    this.#skyTarget = createFramebufferInfo(
      gl,
      [{ minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE }],
      SKY_TEXELS,
      SKY_TEXELS,
    );
    this.#painting = new Sheet(gl, paintLandscape, redraw);
  }

  draw(frame: Frame): void {
    const gl = this.#gl;
    const { width, height } = frame;
    const detail = Math.min(1, Math.sqrt(MOST_PAINTED_PIXELS / (width * height)));
    this.#painting.show(Math.ceil(width * detail), Math.ceil(height * detail));
    const uniforms: Uniforms = {
      ...this.#weather(frame),
      u_resolution: [width, height],
      u_seconds: frame.calm ? 0 : frame.seconds,
      u_waterline: WATERLINE,
      u_moon: [0.8, 0.2],
      u_count: LANTERNS,
    };
    gl.disable(gl.BLEND);
    bindFramebufferInfo(gl, this.#skyTarget);
    this.#sky.draw(uniforms);
    bindFramebufferInfo(gl, null);
    this.#landscape.draw(uniforms, { u_sky: this.#skyTarget.attachments[0], u_painting: this.#painting.texture });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#lanterns.draw(uniforms);
  }

  #weather(frame: Frame): Uniforms {
    const before = this.#eased ?? { seconds: frame.seconds, heat: 0, urgency: 0, colours: coloursAt(frame, 0) };
    const elapsed = frame.seconds - before.seconds;
    const target = heatOf(frame);
    const heat = before.heat + (target - before.heat) * approach(elapsed, target > before.heat ? 0.2 : 0.7);
    const urgency = before.urgency + (urgencyOf(frame) - before.urgency) * approach(elapsed, 0.08);
    const colours = coloursAt(frame, heat).map((colour, band) =>
      blend(before.colours[band], colour, approach(elapsed, 0.12)),
    );
    this.#eased = { seconds: frame.seconds, heat, urgency, colours };
    const [u_zenith, u_middle, u_horizon, u_ink] = colours;
    return { u_zenith, u_middle, u_horizon, u_ink, u_heat: heat, u_urgency: urgency };
  }
}
