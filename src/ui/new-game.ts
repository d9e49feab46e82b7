// Starting another game from a button, with a question first where that would throw progress away.

import { peopleSeats } from "../model/players.ts";
import type { Settings } from "../model/records.ts";
import { modeNamed } from "../modes/index.ts";
import type { Ui } from "./context.ts";
import type { UiState } from "./state.ts";
import { tryRead } from "./try-read.ts";

/** Whether a person has removed a pair in the unfinished game on screen, or a round of its match has been played. */
export function progressAtStake({ game, pages }: UiState): boolean {
  if (!game || game.playback) return false;
  if (game.outcome) return pages.some(({ name }) => name === "round");
  const hasPlayed = (seat: number): boolean => game.boards[seat].hud.tally.pairs > 0;
  return Boolean(game.info.series?.past.length) || peopleSeats(game.info.players).some(hasPlayed);
}

export function restartOrAsk({ state, actions }: Ui): void {
  if (progressAtStake(state) && !state.game?.info.restartsAtOnce) actions.open({ name: "confirm" });
  else actions.restart();
}

/**
 * The mode's descriptor makes the request from the settings, with `choices` in place of the stored ones.
 * If a stored form is not valid, the mode's page opens instead, and names the fault.
 */
export function startMode(
  { state, actions }: Ui,
  name: string,
  choices: Partial<Settings> = {},
  seed = actions.freshSeed(),
): void {
  const { card, fromMenu } = modeNamed(name);
  // The page may have been open since before midnight, so the date is read now.
  const context = {
    settings: { ...state.settings, ...choices },
    summary: state.library.summary,
    today: actions.today(),
    seed,
  };
  const request = tryRead(() => fromMenu(context)).value;
  if (request && progressAtStake(state)) actions.open({ name: "confirm", request });
  else if (request) actions.start(request);
  else if (card.setupPage) actions.open(card.setupPage);
}
