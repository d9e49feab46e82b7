// Opens what the address asks for: this tab's own game after a reload, a link's game, a replay, or else the menu.

import type { GameRequest } from "../../model/game.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { checkLook, gameInLink, lookInLink } from "../../modes/links.ts";
import { InputError } from "../../rules/index.ts";
import { REPLAY_FRAGMENT, unpackReplay } from "../../storage/replay-link.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { freshToken, today } from "../platform/time.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import { isRevisit } from "./address.ts";
import type { Alerts } from "./alerts.ts";
import type { Router } from "./router.ts";

type LinkParts = Readonly<{
  router: Router;
  launcher: GameLauncher;
  saves: SaveService;
  preferences: Preferences;
  alerts: Alerts;
}>;

/**
 * Starts a game that comes from outside the menu. If that would replace a game which is under way, it asks first.
 * Throws an InputError for a level or a duel that is not open yet.
 */
export function openLinkedGame({ router, launcher, saves }: LinkParts, request: GameRequest): void {
  const problem = gameInfo(request).lockedBecause(saves.library.results);
  if (problem) throw new InputError(problem);
  const saved = saves.store.games.unfinishedGame();
  const underWay = saved && (saved.seats[0].snapshot.tally.pairs > 0 || saved.replay.earlier);
  if (underWay) router.replaceAll([{ name: "menu" }, { name: "choose", saved, request }]);
  else launcher.start(request);
}

function addressHasReplay(): boolean {
  return location.hash.startsWith(REPLAY_FRAGMENT);
}

async function openReplayLink({ router, launcher, alerts }: LinkParts): Promise<void> {
  try {
    const replay = await unpackReplay(location.hash);
    router.pause();
    launcher.watch(replay);
  } catch (error) {
    alerts.refuse(error);
    if (!router.session) router.mainMenu();
  }
}

function openQuery(parts: LinkParts, query: URLSearchParams): void {
  checkLook(query);
  const request = gameInLink(query, { seed: freshToken(), date: today() });
  const ownGame = isRevisit() ? parts.saves.store.games.tabGame() : null;
  if (addressHasReplay()) void openReplayLink(parts);
  else if (ownGame) parts.launcher.resume(ownGame);
  else if (request) openLinkedGame(parts, request);
  else parts.router.mainMenu();
}

export async function openAddress(parts: LinkParts, canDraw: boolean): Promise<void> {
  const { router, preferences, alerts } = parts;
  const query = new URLSearchParams(location.search);
  if (!canDraw) router.replaceAll([{ name: "unsupported" }]);
  // The language is loaded first, so that a fault in the link can be told in it. The pictures load meanwhile.
  const { language, theme } = lookInLink(query);
  preferences.useLinkLanguage(language ?? null);
  void preferences.showTheme(theme ?? preferences.theme);
  await preferences.loadLanguage();
  if (!canDraw) return;
  addEventListener("hashchange", () => void (addressHasReplay() && openReplayLink(parts)));
  try {
    openQuery(parts, query);
  } catch (error) {
    alerts.refuse(error);
    router.mainMenu();
  }
}
