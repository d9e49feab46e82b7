// Everything kept for the player. Each record has a key of its own, so two tabs never write over each other.

import type { Backup } from "../formats/backup.ts";
import { BOARD } from "../formats/board.ts";
import { REPLAY } from "../formats/replay.ts";
import { RESULT } from "../formats/result.ts";
import { DEFAULT_SETTINGS, SETTINGS, validSettingsIn } from "../formats/settings.ts";
import type { KeptBoard, Result, Settings, StorageTrouble } from "../model/records.ts";
import type { Replay } from "../model/replay.ts";
import { LEADERBOARDS } from "../modes/index.ts";
import { topResults } from "../progress/leaderboards.ts";
import { type Backend, KeyValueStore } from "./key-value-store.ts";
import { SavedGames } from "./saved-games.ts";

/** How many replays are kept besides those on a leaderboard. */
export const RECENT_REPLAYS = 30;

/** The id of an entry that a store holds only one of. */
const ONLY = "current";

const newestFirst = (first: { at: number }, second: { at: number }): number => second.at - first.at;

export class Store {
  /** Shared by all tabs, and kept between visits. */
  readonly #shared: KeyValueStore;
  readonly games: SavedGames;

  constructor(shared: Backend | null, tab: Backend | null, report: (trouble: StorageTrouble) => void) {
    this.#shared = new KeyValueStore(shared, report);
    this.games = new SavedGames(this.#shared, new KeyValueStore(tab, report));
    this.#shared.expendable = () => this.#replaysByWorth().all.map((id) => [REPLAY, id]);
  }

  settings(): Settings {
    let salvaged: Settings | null = null;
    const stored = this.#shared.read(SETTINGS, ONLY, (text) => {
      salvaged = { ...DEFAULT_SETTINGS, ...validSettingsIn(text) };
    });
    if (salvaged) this.#shared.write(SETTINGS, ONLY, salvaged);
    return stored ?? salvaged ?? DEFAULT_SETTINGS;
  }

  /** Reads afresh first, to keep what another tab has changed. A form that is past a limit is not stored. */
  changeSettings(change: Partial<Settings>): void {
    this.#shared.write(SETTINGS, ONLY, { ...this.settings(), ...validSettingsIn(JSON.stringify(change)) });
  }

  /** Newest first. */
  results(): Result[] {
    return this.#shared.readAll(RESULT).sort(newestFirst);
  }

  putResult(result: Result): void {
    this.#shared.write(RESULT, result.id, result);
  }

  /** A replay has the id of its result. */
  putReplay(id: string, replay: Replay): void {
    this.#shared.write(REPLAY, id, replay);
    const stale = this.#replaysByWorth().unranked.slice(0, -RECENT_REPLAYS);
    for (const old of stale) if (this.replay(old)) this.#shared.remove(REPLAY, old);
  }

  replay(id: string): Replay | null {
    return this.#shared.read(REPLAY, id);
  }

  replayIds(): string[] {
    return this.#shared.ids(REPLAY);
  }

  boards(): KeptBoard[] {
    return this.#shared.readAll(BOARD).sort(newestFirst);
  }

  putBoard(board: KeptBoard): void {
    this.#shared.write(BOARD, board.id, board);
  }

  removeBoard(id: string): void {
    this.#shared.remove(BOARD, id);
  }

  backup(): Backup {
    const replays = this.replayIds().flatMap((id) => {
      const replay = this.replay(id);
      return replay ? [{ id, replay }] : [];
    });
    return {
      settings: this.settings(),
      results: this.results(),
      boards: this.boards(),
      saves: this.games.all(),
      replays,
      setAside: this.#shared.setAside(),
    };
  }

  /** Adds what is missing, and takes the backup's settings. Nothing else that is here is replaced by older data. */
  merge({ settings, results, boards, saves, replays }: Backup): void {
    const shared = this.#shared;
    for (const result of results) {
      const known = shared.read(RESULT, result.id);
      if (!known || (known.name === null && result.name !== null)) this.putResult(result);
    }
    for (const board of boards) if (board.at > (shared.read(BOARD, board.id)?.at ?? -1)) this.putBoard(board);
    this.games.merge(saves);
    for (const { id, replay } of replays) if (!this.replay(id)) shared.write(REPLAY, id, replay);
    this.changeSettings(settings);
  }

  /** Oldest first; in `all`, those on a leaderboard come last. */
  #replaysByWorth(): { unranked: string[]; all: string[] } {
    const results = this.results();
    const tops = LEADERBOARDS.flatMap((board) => board.rankings.flatMap((by) => topResults(results, board, by)));
    const ranked = new Set(tops.map((result) => result.id));
    const playedAt = new Map(results.map((result) => [result.id, result.at]));
    const ids = this.replayIds().sort((first, second) => (playedAt.get(first) ?? 0) - (playedAt.get(second) ?? 0));
    const unranked = ids.filter((id) => !ranked.has(id));
    return { unranked, all: [...unranked, ...ids.filter((id) => ranked.has(id))] };
  }
}
