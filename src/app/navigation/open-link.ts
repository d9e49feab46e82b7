// Opens what the address asks for: this tab's own game after a reload, a link's game, a replay, or else the menu.

import { retrying } from "../../download/retrying.ts";
import type { GameRequest } from "../../model/game.ts";
import { isUnderWay } from "../../model/snapshot.ts";
import { type Address, readAddress } from "../../modes/address-text.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { checkLook, gameInLink, lookInLink } from "../../modes/links.ts";
import { excerpt, InputError } from "../../rules/index.ts";
import type { Community } from "../../ui/community/community.ts";
import { LANGUAGES } from "../../ui/load-locale.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { today } from "../platform/time.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import { isRevisit } from "./address.ts";
import type { Alerts } from "./alerts.ts";
import type { Rooms } from "./rooms.ts";
import type { Router } from "./router.ts";

const loadReplayLink = retrying(() => import("../../formats/replay-link.ts"));

export type GameParts = Readonly<{
  router: Router;
  launcher: GameLauncher;
  saves: SaveService;
  preferences: Preferences;
  alerts: Alerts;
}>;

type LinkParts = GameParts & Readonly<{ rooms: Rooms; community: { load(): Promise<Community> } }>;

/**
 * Starts a game that comes from outside the menu. If that would replace a game which is under way, it asks first.
 * Throws an InputError for a level or a duel that is not open yet.
 */
export function openLinkedGame({ router, launcher, saves }: GameParts, request: GameRequest): void {
  const problem = gameInfo(request).lockedBecause(saves.library.summary);
  if (problem) throw new InputError(problem);
  const saved = saves.store.games.unfinishedGame();
  if (saved && isUnderWay(saved)) router.replaceAll([{ name: "menu" }, { name: "choose", saved, request }]);
  else launcher.start(request);
}

/** Tells why a link could not be opened, and leaves no empty screen. */
function refuse({ router, alerts }: LinkParts, error: unknown): void {
  alerts.refuse(error);
  if (!router.session) router.mainMenu();
}

async function openReplayLink(parts: LinkParts, fragment: string): Promise<void> {
  try {
    const replay = (await loadReplayLink()).unpackReplay(fragment);
    parts.router.pause();
    await parts.launcher.watch(replay);
  } catch (error) {
    refuse(parts, error);
  }
}

function openShortLink(parts: LinkParts, id: string): void {
  parts.community.load().then(
    ({ watch }) => watch(id),
    (error: unknown) => refuse(parts, error),
  );
}

function follow(parts: LinkParts, { query, replay, doubtfulEnd }: Address, revisit: boolean): void {
  const { router, launcher, saves, alerts } = parts;
  try {
    checkLook(query, LANGUAGES);
    const request = gameInLink(query, { seed: launcher.seeds.fresh(), date: today() });
    const [room, link, circle] = ["room", "link", "circle"].map((name) => query.get(name));
    const ownGame = revisit ? saves.store.games.tabGame() : null;
    if (replay) void openReplayLink(parts, replay);
    else if (room) void parts.rooms.enter(room);
    else if (ownGame) launcher.resume(ownGame.id);
    else if (link) openShortLink(parts, link);
    else if (circle) router.replaceAll([{ name: "menu" }, { name: "circle", id: circle }]);
    else if (!request) router.mainMenu();
    else if (request.toBeat) {
      const page = { name: "invitation", request, friend: request.toBeat } as const;
      // The invitation shows the board's shape, which may be an extra.
      launcher.withExtras(() => router.replaceAll([page]));
    } else {
      openLinkedGame(parts, request);
      if (doubtfulEnd && gameInfo(request).seed === query.get("seed")) {
        alerts.raise({ kind: "input", problem: { code: "doubtfulSeed", end: excerpt(doubtfulEnd) } });
      }
    }
  } catch (error) {
    alerts.refuse(error);
    router.mainMenu();
  }
}

/** The browser loads no new page for a link that differs only after its `#`: a replay, or a board with a bare wall. */
function followFragment(parts: LinkParts, { oldURL, newURL }: HashChangeEvent): void {
  const address = readAddress(newURL);
  if (address.replay) void openReplayLink(parts, address.replay);
  else if (String(address.query) !== String(readAddress(oldURL).query)) follow(parts, address, false);
}

/** Starts to download the theme and the language that the address or the settings name. Resolves with the language. */
export function loadLook(preferences: Preferences): Promise<void> {
  const linkSettings = lookInLink(readAddress(location.href).query);
  preferences.useLinkSettings(linkSettings);
  void preferences.showTheme(linkSettings.theme ?? preferences.theme);
  return preferences.loadLanguage();
}

/** `loading` is of the saves and the language, in which a fault in the link has to be told. */
export async function openAddress(parts: LinkParts, canDraw: boolean, loading: Promise<unknown>): Promise<void> {
  if (!canDraw) parts.router.replaceAll([{ name: "unsupported" }]);
  await loading;
  if (!canDraw) return;
  addEventListener("hashchange", (event) => followFragment(parts, event));
  follow(parts, readAddress(location.href), isRevisit());
}
