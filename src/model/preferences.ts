// The player's choices that more than one layer reads.
export type ThemeName = "animals" | "food" | "nature" | "objects" | "mahjong";

export type ChapterName = "blossom" | "gorge" | "snow" | "mist" | "festival";

export type PieceName =
  | "menu"
  | "easy"
  | "normal"
  | "hard"
  | "zen"
  | "marathon"
  | "rush"
  | "versus"
  | ChapterName
  | "stillWater"
  | "lanternlight"
  | "carousel";

/** Each level runs from 0 (silent) to 1. */
export type Volumes = Readonly<{ master: number; music: number; effects: number; muted: boolean }>;

export type KeyAction =
  | "up"
  | "left"
  | "down"
  | "right"
  | "select"
  | "nextAlike"
  | "nextTile"
  | "spot"
  | "hint"
  | "shuffle"
  | "bomb"
  | "hourglass"
  | "undo"
  | "redo"
  | "pause"
  | "restart"
  | "zoomIn"
  | "zoomOut"
  | "fullscreen"
  | "mute"
  | "aim";

/** `back` is Escape or a gamepad's B, and can't be rebound. */
export type Intent = KeyAction | "back";

export type Quality = "high" | "medium" | "low";
