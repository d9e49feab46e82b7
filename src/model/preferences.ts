// The player's choices that more than one layer reads.
export type Language = "en" | "zh-Hans" | "zh-Hant";

export type Translated = Readonly<Record<Language, string>>;

export type ThemeName = "animals" | "food" | "nature" | "objects" | "mahjong";

export type PieceName = "menu" | "easy" | "normal" | "hard" | "zen";

/** Each level runs from 0 (silent) to 1. */
export type Volumes = Readonly<{ master: number; music: number; effects: number; muted: boolean }>;

export type KeyAction =
  | "up"
  | "down"
  | "left"
  | "right"
  | "select"
  | "back"
  | "pause"
  | "hint"
  | "shuffle"
  | "spot"
  | "undo"
  | "redo"
  | "fullscreen"
  | "mute";

export type Quality = "high" | "medium" | "low";
