// What the page opens with: this tab's game, a link's game, a replay or the menu.
import { campaignProgress, duelProgress } from "../content/campaign/progress.ts";
import { checkLook, gameInLink, lookInLink } from "../content/links.ts";
import type { GameRequest } from "../model/game.ts";
import { InputError } from "../rules/index.ts";
import { REPLAY_FRAGMENT, unpackReplay } from "../storage/replay-link.ts";
import type { Store } from "../storage/store.ts";
import { cameBack } from "./address.ts";
import type { Alerts } from "./alerts.ts";
import type { Flow } from "./flow.ts";
import type { Preferences } from "./preferences.ts";
import { freshToken, today } from "./time.ts";

type Parts = { flow: Flow; store: Store; preferences: Preferences; alerts: Alerts };

const hasReplay = (): boolean => location.hash.startsWith(REPLAY_FRAGMENT);

/** Asks first, where it would replace a game that is under way. Throws an InputError for a level or a duel that is not open. */
export function openGame({ flow, store }: Pick<Parts, "flow" | "store">, request: GameRequest): void {
  if (request.mode === "challenge" && !campaignProgress(store.results())[request.number - 1].open) {
    throw new InputError({ code: "levelClosed", number: request.number });
  }
  if (request.mode === "versus" && request.duel && !duelProgress(store.results())[request.duel - 1].open) {
    throw new InputError({ code: "duelClosed", number: request.duel });
  }
  const saved = store.unfinishedGame();
  if (saved && (saved.snapshot.tally.pairs > 0 || saved.replay.earlier))
    flow.showOnly({ name: "menu" }, { name: "choose", saved, request });
  else flow.start(request);
}

async function openReplay({ flow, alerts }: Parts): Promise<void> {
  try {
    const replay = await unpackReplay(location.hash);
    flow.pause();
    flow.watch(replay);
  } catch (error) {
    alerts.refuse(error);
    if (!flow.table) flow.mainMenu();
  }
}

function openAddress(parts: Parts, query: URLSearchParams): void {
  const { flow, store } = parts;
  checkLook(query);
  const request = gameInLink(query, { seed: freshToken(), date: today() });
  const own = cameBack() ? store.tabGame() : null;
  if (hasReplay()) void openReplay(parts);
  else if (own) flow.continueGame(own);
  else if (request) openGame(parts, request);
  else flow.mainMenu();
}

export async function arrive(parts: Parts, canDraw: boolean): Promise<void> {
  const { flow, preferences, alerts } = parts;
  const query = new URLSearchParams(location.search);
  if (!canDraw) flow.showOnly({ name: "unsupported" });
  // The words come first, so that a fault in the link is told in them. The pictures load meanwhile.
  const { language, theme } = lookInLink(query);
  preferences.useLinkLanguage(language ?? null);
  void preferences.showTheme(theme ?? preferences.theme);
  await preferences.loadLanguage();
  if (!canDraw) return;
  addEventListener("hashchange", () => void (hasReplay() && openReplay(parts)));
  try {
    openAddress(parts, query);
  } catch (error) {
    alerts.refuse(error);
    flow.mainMenu();
  }
}
