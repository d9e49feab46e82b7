// Keeps games in the store: saved while they are played, and as a result and a replay when they end.
import { campaignProgress, duelProgress, starsFor } from "../content/campaign/progress.ts";
import { campaignLevel } from "../content/campaign/setup.ts";
import { ladderOf } from "../content/modes.ts";
import type { Contest } from "../match/contest.ts";
import type { Match } from "../match/match.ts";
import type { BoardPlan } from "../model/game.ts";
import type { Result } from "../model/records.ts";
import type { Outcome } from "../model/versus.ts";
import type { Store } from "../storage/store.ts";
import type { Library } from "../ui/state.ts";
import { freshToken } from "./time.ts";

function resultOf(match: Match, outcome: Outcome): Result {
  const { request, rules } = match.setup;
  const { clock, tally, combo } = match.hud();
  const won = outcome === "won";
  const stars = (number: number): number => (won ? starsFor(campaignLevel(number), tally.score) : 0);
  return {
    // Not the saved game's id: two tabs may each finish the same game.
    id: freshToken(),
    at: Date.now(),
    mode: request.mode === "race" ? "versus" : request.mode,
    ...(request.mode === "race" && { versus: { opponent: "ghost", duel: null, outcome } }),
    ...(request.mode === "versus" && { versus: { opponent: request.opponent, duel: request.duel, outcome } }),
    level: ladderOf(request),
    date: request.mode === "daily" ? request.date : null,
    challenge: request.mode === "challenge" ? { number: request.number, stars: stars(request.number) } : null,
    won,
    playedMs: clock.playedMs,
    rankedMs: 100 * Math.floor((clock.playedMs + tally.itemsUsed * rules.itemPenaltyMs) / 100),
    score: tally.score,
    bestCombo: combo.best,
    pairs: tally.pairs,
    relaxed: tally.relaxed,
    name: null,
  };
}

export class Keeper {
  readonly store: Store;
  #library: Library | null = null;
  #stale = false;

  constructor(store: Store) {
    this.store = store;
  }

  /** Read once, until `invalidate`. */
  get library(): Library {
    const { store } = this;
    // A page that is being left would set damaged data aside with nobody there to be told.
    if (this.#library && (!this.#stale || document.hidden)) return this.#library;
    const results = store.results();
    this.#stale = false;
    this.#library = {
      results,
      campaign: campaignProgress(results),
      duels: duelProgress(results),
      replayIds: store.replayIds(),
      boards: store.boards(),
      unfinished: store.unfinishedGame(),
    };
    return this.#library;
  }

  invalidate(): void {
    this.#stale = true;
  }

  save(id: string, contest: Contest): void {
    if (!contest.outcome) this.store.putGame({ id, at: Date.now(), ...contest.progress() });
  }

  /** The save goes first and the replay last, so that a full store has room for the result. */
  finish(id: string, contest: Contest, outcome: Outcome): Result {
    const result = resultOf(contest.matches[0], outcome);
    this.store.removeGame(id);
    this.store.putResult(result);
    this.store.putReplay(result.id, contest.replay());
    this.invalidate();
    return result;
  }

  enterName(result: Result, name: string): void {
    this.store.putResult({ ...result, name });
    this.invalidate();
  }

  /** Keeping the same board twice under one name keeps it once; a changed one never replaces the old. */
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
}
