// A newcomer's way in: Start opens the first level at once, and its lesson can be skipped.

import { FIRST_MODE } from "../modes/index.ts";
import type { Ui } from "./context.ts";
import { startMode } from "./new-game.ts";
import type { UiState } from "./state.ts";

function hasNeverPlayed({ settings, library }: UiState): boolean {
  return !settings.welcomed && !settings.guideSeen && !library.unfinished && library.summary.totals.games === 0;
}

/** What Start on the main menu does. */
export function pressStart(ui: Ui): void {
  if (hasNeverPlayed(ui.state)) {
    ui.actions.changeSettings({ welcomed: true });
    startMode(ui, FIRST_MODE);
  } else ui.actions.open({ name: "modes" });
}

/** The lesson of the link rule can be skipped for as long as the player has finished no game. */
export function offersSkip({ game, library }: UiState): boolean {
  return game?.lesson?.name === "links" && library.summary.totals.games === 0;
}
