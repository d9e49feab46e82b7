// Fullscreen, where the browser has it.
import type { UiState } from "../../ui/state.ts";

export function fullscreenState(): UiState["fullscreen"] {
  if (document.fullscreenEnabled) return document.fullscreenElement ? "on" : "off";
  return matchMedia("(display-mode: browser)").matches ? "unavailable" : "installed";
}

/** A browser may refuse, and then the game simply stays as it is. */
export function setFullscreen(on: boolean): void {
  if (fullscreenState() !== (on ? "off" : "on")) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function toggleFullscreen(): void {
  setFullscreen(fullscreenState() === "off");
}
