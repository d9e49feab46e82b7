// The renderer's input: everything that one frame is drawn from.
import type { Scenery } from "../content/sceneries.ts";
import type { Theme } from "../content/themes.ts";
import type { Camera } from "../layout/camera.ts";
import type { FaceArt } from "../model/faces.ts";
import type { Quality } from "../model/preferences.ts";
import type { BoardView, Cell, HudView, Piece, TileView } from "../model/view.ts";
import type { BoardScene } from "./board/board-scene.ts";
import type { Put } from "./board/sprites.ts";
import type { Uniforms } from "./pass.ts";

/** How goals are drawn. goals/goal-look.ts gives it, and is downloaded only when a game needs it. */
export type GoalLook = Readonly<{
  /** SVG documents, which follow a theme's pictures in the atlas. */
  pictures: readonly string[];
  /** The walls and the ice that belong to goals, which the tile passes leave to `putSprites`. */
  lanternsIn(view: BoardView): Piece[];
  isLocked(view: BoardView, tile: TileView): boolean;
  putSprites(put: Put, scene: BoardScene): void;
}>;

/** The sights that have arrived at the lakeside. scene/lakeside/ gives them, and is downloaded with the first lantern. */
export type Sights = Readonly<{
  /** How much larger a part of the sky's lanterns is lit. */
  lanterns: number;
  /** The arguments are as in scene/mountains.ts. */
  paint(brush: CanvasRenderingContext2D, edge: number, bottom: number): void;
}>;

/** The tile back and the ribbon that the player has chosen, which board/looks.ts gives. */
export type Looks = Readonly<{
  uniforms: Uniforms;
  /** Paints their pictures for cells of this many pixels. */
  paint(cell: number): Promise<HTMLCanvasElement>;
}>;

/** Draws a face into the square at `x` and `y`. All three are in pixels. */
export type DrawFace = (context: CanvasRenderingContext2D, x: number, y: number, size: number) => void;

/** A theme together with its loaded pictures. */
export type Art = Readonly<{
  theme: Theme;
  faces: readonly FaceArt[];
  /** By picture, what draws the player's own photo or text in the place of the theme's face. */
  ownFaces?: readonly (DrawFace | null)[];
  goals?: GoalLook;
}>;

/**
 * The renderer compares `view` and `camera` by identity, so pass the same objects for as long as they are unchanged.
 */
export type BoardFrame = Readonly<{
  view: BoardView;
  hud: HudView;
  /** The time on this board's simulation clock. It may fall between two ticks. */
  nowMs: number;
  /** Its `clip` is honoured only when this is the only board. */
  camera: Camera;
  /** Whether the tiles are drawn face down, as they are in a pause. */
  covered: boolean;
  hover: Cell | null;
  /** The row and column may be fractional, because a computer player's cursor glides from cell to cell. */
  cursor: Cell | null;
  /** Whether this is a recorded game that the player races against. Its tiles are translucent. */
  ghost?: boolean;
}>;

/**
 * The inputs that rarely change. Pass the same object while they hold, since a new one makes the renderer check its
 * textures and rebuild every board.
 */
export type RenderSettings = Readonly<{
  /** The canvas's size, in device pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  theme: Theme;
  scenery: Scenery;
  sights?: Sights;
  looks?: Looks;
  highContrast: boolean;
  /** null until the theme's pictures have loaded. */
  art: Art | null;
  reducedMotion: boolean;
  quality: Quality;
}>;

export type Frame = Readonly<{
  settings: RenderSettings;
  /** The clock that animates the background, in seconds. It is independent of the boards' clocks. */
  seconds: number;
  /** From none to `MAX_BOARDS`. The first is the player's own, and the only one that the background reacts to. */
  boards: readonly BoardFrame[];
  /** The seconds since the player won, or null if there is no win to celebrate. */
  celebration: number | null;
}>;
