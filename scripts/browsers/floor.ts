// The oldest browsers that the game supports, and the newer features that it may use all the same.

/** By the names of MDN's compatibility data. index.html turns older browsers away, and its words name these. */
export const FLOOR = { chrome: "97", chrome_android: "97", safari: "15.4", safari_ios: "15.4" } as const;

/**
 * The build rewrites newer syntax, and adds no missing function. Naming Safari for scripts would turn every private
 * field into a slow WeakMap, so they keep ES2022, and script-features.ts refuses the two parts of it that Safari lacks.
 */
export const BUILD_TARGETS = {
  target: "es2022",
  cssTarget: [`chrome${FLOOR.chrome}`, `safari${FLOOR.safari}`, `ios${FLOOR.safari_ios}`],
};

/**
 * Features that a browser at the floor lacks, each with the reason why the game is whole without it.
 * A CSS property's entry covers its values too.
 */
export const OPTIONAL_FEATURES: Readonly<Record<string, string>> = {
  "window.navigation": "Without it, following the same link again resumes its game.",
  "navigator.userActivation": "Without it, Back is caught before the first press too.",
  "document.fullscreenEnabled": "Without it, the game offers to be installed instead.",
  "document.fullscreenElement": "It is read only where fullscreen is enabled.",
  "document.exitFullscreen": "It is called only where fullscreen is enabled.",
  "navigator.wakeLock": "Without it, the screen dims as it does on any page.",
  "navigator.audioSession": "Without it, the silent switch of an iPhone mutes the game.",
  requestFullscreen: "It is called only where fullscreen is enabled.",
  devicePixelContentBoxSize: "Without it, the size is worked out from the pixel ratio.",
  moveBefore: "Preact checks for it.",
  requestIdleCallback: "Tone checks for it.",
  "Error.captureStackTrace": "fflate checks for it.",
  isVisible: "It is a method of Colyseus's own, and no browser's.",
  bytes: "It is a field of msgpackr's own, and no browser's.",
  WebTransport: "Colyseus uses it only when asked to, and the game asks for a WebSocket.",
  autocapitalize: "Only Safari on a Mac lacks it, which never capitalises.",
  inert: "Without it, Tab can reach a strip behind a dialog. base.css keeps the pointer off.",
  "align-content": "Only a flex container lacks `start` and `end`, and the game uses them in grids.",
  cursor: "Only iOS lacks it, where a finger has no cursor.",
  resize: "Without it, a text area keeps its size.",
  "ascent-override": "Without it, headings sit a little higher.",
  "descent-override": "Without it, headings sit a little higher.",
  "overscroll-behavior": "Without it, a list bounces at its end.",
  "scrollbar-color": "Without it, scroll bars are the system's.",
  "scrollbar-width": "Without it, scroll bars are the system's.",
  "text-size-adjust": "Only Safari on a Mac lacks it, which never enlarges text.",
  "text-wrap": "Without it, lines break as usual.",
};
