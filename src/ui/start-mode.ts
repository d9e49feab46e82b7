// Starts a mode from a button.
import type { Settings } from "../model/records.ts";
import { modeNamed } from "../modes/index.ts";
import type { Ui } from "./context.ts";
import { tryRead } from "./try-read.ts";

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
  const context = {
    settings: { ...state.settings, ...choices },
    results: state.library.results,
    today: state.today,
    seed,
  };
  const request = tryRead(() => fromMenu(context)).value;
  if (request) actions.start(request);
  else if (card.setupPage) actions.open(card.setupPage);
}
