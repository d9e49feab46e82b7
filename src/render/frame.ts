// All that one frame is drawn from.
import type { Scenery } from "../content/sceneries.ts";
import type { Theme } from "../content/themes.ts";
import type { Camera } from "../layout/camera.ts";
import type { FaceArt } from "../model/faces.ts";
import type { Quality } from "../model/preferences.ts";
import type { BoardView, Cell, HudView } from "../model/view.ts";

export type Art = Readonly<{ theme: Theme; faces: readonly FaceArt[] }>;

export type BoardFrame = Readonly<{
  view: BoardView;
  hud: HudView;
  /** On the world's clock, between ticks too. */
  nowMs: number;
  camera: Camera;
  /** Face down, as in a pause. */
  covered: boolean;
  hover: Cell | null;
  /** May lie between cells: the computer's glides. */
  cursor: Cell | null;
  /** A recorded game that is raced against: its tiles are translucent. */
  ghost?: boolean;
}>;

/** What stays the same from frame to frame. A new object tells the painters to look at everything again. */
export type RenderSettings = Readonly<{
  /** In device pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  theme: Theme;
  scenery: Scenery;
  highContrast: boolean;
  art: Art | null;
  /** Reduced motion. */
  reducedMotion: boolean;
  quality: Quality;
}>;

export type Frame = Readonly<{
  staging: RenderSettings;
  /** The scenery's own clock. */
  seconds: number;
  /** None, one, or the first player's and a rival's. They share one `nowMs`. */
  boards: readonly BoardFrame[];
  /** Seconds since a win. */
  celebration: number | null;
}>;

/** A board's frame with its camera in device pixels, counted from the grid's corner. */
export type BoardScene = BoardFrame & Readonly<{ reducedMotion: boolean; seat: number }>;
