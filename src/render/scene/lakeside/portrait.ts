// A sight by itself as a small picture at dusk, for the pages. It colours the masks much as landscape.frag does.
import type { SightName } from "../../../content/lakeside.ts";
import { canvasContext } from "../../canvas-texture.ts";
import { blend, type Rgb, rgb } from "../../colours.ts";
import { ramp } from "../../easing.ts";
import { type Brush, placed } from "../brush.ts";
import { mainPartOf } from "./sights.ts";
import { afloat, block, wash } from "./strokes.ts";

const [HAZE, MIDDLE, INK, MOONLIGHT, GLOW, CINNABAR] = [0xdc9a8a, 0x3c326b, 0x090d20, 0x90604c, 0xff9938, 0xf2291a].map(
  rgb,
);

function colourOf(density: number, green: number, blue: number): Rgb {
  const rock = blend(blend(HAZE, MIDDLE, ramp(density, 0, 0.53)), INK, ramp(density, 0.4, 0.95));
  const red = Math.min(green, blue);
  const channel = (at: number): number =>
    rock[at] + MOONLIGHT[at] * (green - red) + GLOW[at] * (blue - red) + CINNABAR[at] * red;
  return [channel(0), channel(1), channel(2)];
}

function colourIn(brush: Brush, side: number): void {
  const image = brush.getImageData(0, 0, side, side);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const colour = colourOf(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255);
    for (let channel = 0; channel < 3; channel++) data[at + channel] = 255 * colour[channel];
  }
  brush.putImageData(image, 0, 0);
}

/** `side` is in pixels. */
export function paintPortrait(name: SightName, side: number): HTMLCanvasElement {
  const { paint, focus, wide } = mainPartOf(name);
  const [x, y, radius] = focus;
  const scale = side / 2 / radius;
  const ground = side / 2 - y * scale;
  const [inSky, onShore] = [wide[1] < 0, wide[1] === 0];
  const brush = canvasContext(side, side);
  placed(brush, side / 2 - x * scale, ground, scale, () =>
    onShore ? afloat(brush, radius / 2, () => paint(brush)) : paint(brush),
  );
  colourIn(brush, side);
  const horizon = inSky ? 2 * side : ground - (onShore ? 0 : side / 6);
  brush.globalCompositeOperation = "destination-over";
  block(brush, wash(brush, horizon, side, "#b57688", "#3f3263"), 0, side, side, Math.max(0, side - horizon));
  block(brush, wash(brush, 0, horizon, "#26235c", "#75548f", "#f0a07e"), 0, side, side, side);
  return brush.canvas;
}
