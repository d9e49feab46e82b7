// The player's choices that more than one layer reads.
export type ThemeName = "animals" | "food" | "nature" | "objects" | "mahjong";

export const DEFAULT_THEME: ThemeName = "animals";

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

/** The instrument that plays the notes of a chain. */
export type LeadName = "zheng" | "pipa" | "dizi" | "guqin" | "bells";

/** The names of the looks that the player has chosen. One that is unknown or has not been earned is ignored. */
export type ChosenLooks = Readonly<Partial<Record<"back" | "ribbon" | "lead", string>>>;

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
