// Keeps games in the store: as a save while they are played, and as a result and a replay when they end.

import { createNanoEvents } from "nanoevents";
import type { Match } from "../../match/match.ts";
import { resultOf } from "../../match/result.ts";
import type { BoardPlan } from "../../model/game.ts";
import type { Result } from "../../model/records.ts";
import type { MatchState } from "../../model/snapshot.ts";
import { campaignProgress, duelProgress } from "../../progress/campaign.ts";
import type { Store } from "../../storage/store.ts";
import type { Library } from "../../ui/state.ts";
import { freshToken } from "../platform/time.ts";

/** Safari sometimes never answers the request to open a database. */
const DATABASE_PATIENCE_MS = 4000;

export class SaveService {
  /** `change` is raised when the library may have changed, and `result` with the id of each new result. */
  readonly events = createNanoEvents<{ change(): void; result(id: string): void }>();
  readonly store: Store;
  #library: Library | null = null;
  #lastResult: Result | null = null;

  constructor(store: Store) {
    this.store = store;
    store.records.events.on("change", () => this.invalidate());
  }

  /** Resolves when the library is complete, or the database has taken so long that the game starts without it. */
  open(): Promise<void> {
    const patience = new Promise<void>((resolve) => setTimeout(resolve, DATABASE_PATIENCE_MS));
    return Promise.race([this.store.records.open(), patience]);
  }

  /** What the pages show of the store. It is read once, and kept until `invalidate`. */
  get library(): Library {
    this.#library ??= this.#readLibrary();
    return this.#library;
  }

  invalidate(): void {
    this.#library = null;
    this.events.emit("change");
  }

  saveGame(id: string, state: MatchState): void {
    this.store.games.putGame({ id, at: Date.now(), ...state });
  }

  /** The save is removed first and the replay is stored last, so that a full store has room for the result. */
  finishGame(id: string, match: Match): Result {
    this.store.games.removeGame(id);
    // The result has an id of its own, because two tabs may each finish the same game.
    return this.keepResult(freshToken(), match);
  }

  /** Keeping a result twice under one id keeps it once. */
  keepResult(resultId: string, match: Pick<Match, "setup" | "boards" | "replay">): Result {
    const result = resultOf(match, resultId, Date.now());
    this.store.records.put(result, match.replay());
    this.#lastResult = result;
    this.invalidate();
    this.events.emit("result", resultId);
    return result;
  }

  enterName(result: Result, name: string): void {
    this.store.records.put({ ...result, name });
    this.invalidate();
  }

  /** Keeping the same board twice under one name keeps it once. A changed board never replaces the old one. */
  keepBoard(name: string, plan: BoardPlan): void {
    const same = this.library.boards.find(
      (board) => board.name === name && JSON.stringify(board.plan) === JSON.stringify(plan),
    );
    this.store.putBoard({ id: same?.id ?? freshToken(), at: Date.now(), name, plan });
    this.invalidate();
  }

  removeBoard(id: string): void {
    this.store.removeBoard(id);
    this.invalidate();
  }

  #readLibrary(): Library {
    const { store } = this;
    const { summary } = store.records;
    return {
      summary,
      waiting: store.records.changes().added,
      lastResult: summary.highlights.find(({ id }) => id === this.#lastResult?.id) ?? this.#lastResult,
      unsavedIds: store.records.unsavedIds(),
      campaign: campaignProgress(summary.highlights),
      duels: duelProgress(summary.highlights),
      replayIds: store.records.replayIds(),
      boards: store.boards(),
      unfinished: store.games.unfinishedGame(),
    };
  }
}
