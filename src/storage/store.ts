// Everything kept for the player. Each record has a key of its own, so two tabs never write over each other.

import { BOARD } from "../formats/board.ts";
import { IDENTITY, type Identity } from "../formats/identity.ts";
import { DEFAULT_SETTINGS, SETTINGS, validSettingsIn } from "../formats/settings.ts";
import type { KeptBoard, Settings, StorageTrouble } from "../model/records.ts";
import { type Backend, KeyValueStore } from "./key-value-store.ts";
import { Records } from "./records.ts";
import { SavedGames } from "./saved-games.ts";

/** The id of an entry that a store holds only one of. */
export const ONLY = "current";

const newestFirst = (first: { at: number }, second: { at: number }): number => second.at - first.at;

export class Store {
  /** Shared by all tabs, and kept between visits. */
  readonly shared: KeyValueStore;
  readonly games: SavedGames;
  readonly records: Records;

  constructor(
    shared: Backend | null,
    tab: Backend | null,
    database: IDBFactory | null,
    report: (trouble: StorageTrouble) => void,
  ) {
    this.shared = new KeyValueStore(shared, report);
    this.games = new SavedGames(this.shared, new KeyValueStore(tab, report));
    this.records = new Records(this.shared, database, report);
  }

  settings(): Settings {
    let salvaged: Settings | null = null;
    const stored = this.shared.read(SETTINGS, ONLY, (text) => {
      salvaged = { ...DEFAULT_SETTINGS, ...validSettingsIn(text) };
    });
    if (salvaged) this.shared.write(SETTINGS, ONLY, salvaged);
    return stored ?? salvaged ?? DEFAULT_SETTINGS;
  }

  /** Reads afresh first, to keep what another tab has changed. A form that is past a limit is not stored. */
  changeSettings(change: Partial<Settings>): void {
    this.shared.write(SETTINGS, ONLY, { ...this.settings(), ...validSettingsIn(JSON.stringify(change)) });
  }

  /** It is made when it is first needed. */
  identity(): Identity {
    const stored = this.shared.read(IDENTITY, ONLY);
    if (stored) return stored;
    const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 32).toString(32));
    const identity = { secret: digits.join(""), former: [] };
    this.shared.write(IDENTITY, ONLY, identity);
    return identity;
  }

  boards(): KeptBoard[] {
    return this.shared.readAll(BOARD).sort(newestFirst);
  }

  putBoard(board: KeptBoard): void {
    this.shared.write(BOARD, board.id, board);
  }

  removeBoard(id: string): void {
    this.shared.remove(BOARD, id);
  }
}
