// Frames for the renderer's tests: a large first board, and small ones beside it.
import { THEMES } from "../../src/content/themes.ts";

const SETTINGS = {
  width: 1920,
  height: 1080,
  pixelRatio: 1,
  theme: THEMES.animals,
  scenery: THEMES.animals.scenery,
  highContrast: false,
  art: null,
  reducedMotion: false,
  quality: "high",
};

const cameraWith = (cell) => ({ rows: 20, cols: 20, x: 0, y: 0, cell, turned: false, inset: 0, clip: null });

export const LARGE = cameraWith(50);
export const SMALL = cameraWith(12);

export const boardOf = (match, camera, fields = {}) => ({
  view: match.view(),
  hud: match.hud(),
  nowMs: match.nowMs,
  camera,
  covered: false,
  hover: null,
  cursor: null,
  ...fields,
});

export const frameOf = (boards, fields = {}) => ({
  settings: SETTINGS,
  seconds: 0,
  boards,
  celebration: null,
  ...fields,
});
