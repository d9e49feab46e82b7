// Starting another game from a button, with a question first where that would throw progress away.

import type { GameRequest } from "../model/game.ts";
import { peopleSeats } from "../model/players.ts";
import type { Settings } from "../model/records.ts";
import { isUnderWay } from "../model/snapshot.ts";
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

/** For a button that is no part of the choice of modes, whose player may have forgotten a game that is under way. */
export function startOrAsk({ state, actions }: Ui, request: GameRequest): void {
  const saved = state.library.unfinished;
  if (progressAtStake(state)) actions.open({ name: "confirm", request });
  else if (saved && isUnderWay(saved)) actions.open({ name: "choose", saved, request, fromButton: true });
  else actions.start(request);
}

export function restartOrAsk({ state, actions }: Ui): void {
  if (progressAtStake(state) && !state.game?.info.restartsAtOnce) actions.open({ name: "confirm" });
  else actions.restart();
}

/**
 * The mode's descriptor makes the request from the settings, with `choices` in place of the stored ones.
 * It throws an InputError if a stored form is not valid.
 */
export function requestFor(
  { state, actions }: Ui,
  name: string,
  choices: Partial<Settings> = {},
  seed = actions.freshSeed(),
): GameRequest {
  const settings = { ...state.settings, ...choices };
  // The page may have been open since before midnight, so the date is read now.
  return modeNamed(name).fromMenu({ settings, summary: state.library.summary, today: actions.today(), seed });
}

/** If a stored form is not valid, the mode's page opens instead, and names the fault. */
export function startMode(ui: Ui, name: string, choices?: Partial<Settings>, seed?: string): void {
  const { state, actions } = ui;
  const { setupPage } = modeNamed(name).card;
  const request = tryRead(() => requestFor(ui, name, choices, seed)).value;
  if (request && progressAtStake(state)) actions.open({ name: "confirm", request });
  else if (request) actions.start(request);
  else if (setupPage) actions.open(setupPage);
}
