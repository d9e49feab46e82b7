// The canvas with its renderer, its size, and the quality at which it is drawn.

import { createNanoEvents } from "nanoevents";
import type { Quality } from "../../model/preferences.ts";
import type { RenderSettings } from "../../render/frame.ts";
import type { Renderer } from "../../render/renderer.ts";
import { createRenderer } from "../../render/renderer.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { CanvasSize } from "../platform/canvas-size.ts";
import { watchCanvasSize } from "../platform/canvas-size.ts";
import { QualityGovernor } from "./quality-governor.ts";

type DisplayEvents = {
  resize(): void;
  /** The renderer has something ready that the last frame lacked. */
  redraw(): void;
  contextLost(): void;
};

export class Display {
  readonly events = createNanoEvents<DisplayEvents>();
  readonly governor = new QualityGovernor();
  /** null where the browser has no WebGL2. */
  readonly renderer: Renderer | null;
  readonly size: () => CanvasSize;
  /** What the screen was last drawn with. */
  settings: RenderSettings | null = null;
  readonly #preferences: Preferences;

  constructor(canvas: HTMLCanvasElement, preferences: Preferences) {
    this.#preferences = preferences;
    this.size = watchCanvasSize(canvas, () => this.events.emit("resize"));
    this.renderer = createRenderer(canvas, {
      redraw: () => this.events.emit("redraw"),
      contextLost: () => this.events.emit("contextLost"),
    });
  }

  get canDraw(): boolean {
    return this.renderer !== null;
  }

  get quality(): Quality {
    const { quality } = this.#preferences.settings;
    if (quality !== "automatic") return quality;
    return this.renderer?.inSoftware ? "low" : this.governor.quality;
  }
}
