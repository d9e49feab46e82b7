// The games that are not finished yet. Each has one owner: the tab that started it, or the last to continue it.

import type { Claims } from "../formats/claims.ts";
import { CLAIMS, MOST_CLAIMS } from "../formats/claims.ts";

import { SAVE } from "../formats/save.ts";
import type { SavedGame } from "../model/records.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/** The id of an entry of which a store holds only one. */
const ONLY = "current";

function claimsIn(store: KeyValueStore): Claims["claims"] {
  return store.read(CLAIMS, ONLY)?.claims ?? [];
}

export class SavedGames {
  /** Shared by all tabs, and kept between visits. */
  readonly #shared: KeyValueStore;
  /** This tab's alone. It outlives a reload. */
  readonly #tab: KeyValueStore;

  constructor(shared: KeyValueStore, tab: KeyValueStore) {
    this.#shared = shared;
    this.#tab = tab;
  }

  /** The game that this tab was playing, as far as any tab has taken it. */
  tabGame(): SavedGame | null {
    const own = this.#tab.read(SAVE, ONLY);
    return own && this.game(own.id);
  }

  /** The latest state of a game, or null if it is over. This tab's own copy counts only while it owns the game. */
  game(id: string): SavedGame | null {
    const [own, shared] = [this.#tab.read(SAVE, ONLY), this.#shared.read(SAVE, id)];
    if (own?.id !== id || !this.owns(id)) return shared;
    return shared && shared.at > own.at ? shared : own;
  }

  /** Whether no other tab has taken the game over since this one started or continued it. */
  owns(id: string): boolean {
    const [latest, own] = [this.#shared, this.#tab].map((store) => claimsIn(store).find(({ game }) => game === id));
    return !latest || latest.token === own?.token;
  }

  /** Makes this tab the game's owner. `token` must be one that no tab has used. */
  claim(id: string, token: string): void {
    for (const store of [this.#tab, this.#shared]) {
      const others = claimsIn(store).filter(({ game }) => game !== id);
      store.write(CLAIMS, ONLY, { claims: [...others, { game: id, token }].slice(-MOST_CLAIMS) });
    }
  }

  /** This tab's game, or else the latest of any tab. */
  unfinishedGame(): SavedGame | null {
    return this.tabGame() ?? this.all().at(0) ?? null;
  }

  /** Does nothing once another tab has taken the game over. */
  putGame(game: SavedGame): void {
    if (!this.owns(game.id)) return;
    this.#tab.write(SAVE, ONLY, game);
    this.#shared.write(SAVE, game.id, game);
  }

  removeGame(id: string): void {
    if (this.#tab.read(SAVE, ONLY)?.id === id) this.#tab.remove(SAVE, ONLY);
    this.#shared.remove(SAVE, id);
  }

  /** Newest first. */
  all(): SavedGame[] {
    return this.#shared.readAll(SAVE).sort((first, second) => second.at - first.at);
  }

  /** Adds a backup's games. None replaces a later save of the same game. */
  merge(saves: readonly SavedGame[]): void {
    for (const save of saves) {
      if (save.at > (this.#shared.read(SAVE, save.id)?.at ?? -1)) this.#shared.write(SAVE, save.id, save);
    }
  }
}
