// The games that are not finished yet: each tab's own, and those that all tabs share.

import { SAVE } from "../formats/save.ts";
import type { SavedGame } from "../model/records.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/** A tab holds one game, under this id. */
const ONLY = "current";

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
    const shared = own && this.#shared.read(SAVE, own.id);
    return shared && shared.at > own.at ? shared : own;
  }

  /** This tab's game, or else the latest of any tab. */
  unfinishedGame(): SavedGame | null {
    return this.tabGame() ?? this.all().at(0) ?? null;
  }

  putGame(game: SavedGame): void {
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
