// One board in play: inputs and rulings go in, and events and views come out. It knows nothing of the other boards.

import { joinHistories, mayCompletePair, remember, undoOrRedo } from "#extra/match/board/history.ts";
import { lookingAhead } from "#extra/match/board/outlook.ts";
import { runInput, runRuling, runTicks } from "../../ecs/schedule.ts";
import { dealWorld, loadWorld, snapshotOf } from "../../ecs/snapshot.ts";
import { boardOf, pairsLeft } from "../../ecs/tiles.ts";
import { answerIsOverdue } from "../../ecs/timers.ts";
import { boardViewOf, hudViewOf } from "../../ecs/view.ts";
import type { World, WorldOptions } from "../../ecs/world.ts";
import { shiftOf } from "../../ecs/world.ts";
import type { GameEvent } from "../../model/events.ts";
import type { Deal } from "../../model/game.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import type { Command, TimedStep } from "../../model/replay.ts";
import type { Ruling } from "../../model/rulings.ts";
import { isRuling } from "../../model/rulings.ts";
import type { Snapshot, StatusState } from "../../model/snapshot.ts";
import type { BoardView, HudView, Outlook } from "../../model/view.ts";
import { finish, type Job, type Ruleset } from "../../rules/index.ts";
import type { UndoHistory } from "./history.ts";
import type { Position } from "./position.ts";

export class BoardSimulation {
  readonly deal: Deal;
  readonly #world: World;
  #history: UndoHistory = { past: [], future: [] };
  #rebuilding: Job<void> | null = null;
  /** The views are built when they are first asked for, and are kept until they are out of date. */
  #view: BoardView | null = null;
  #pairsLeft: number | null = null;
  #hud: HudView | null = null;

  private constructor(deal: Deal, world: World) {
    this.deal = deal;
    this.#world = world;
  }

  static start(deal: Deal, options?: WorldOptions): BoardSimulation {
    return new BoardSimulation(deal, dealWorld(deal, options));
  }

  /** The state comes from the snapshot alone. `steps` serve only to rebuild the undo history, which is left for later. */
  static resume(deal: Deal, snapshot: Snapshot, steps: readonly TimedStep[]): BoardSimulation {
    const board = new BoardSimulation(deal, loadWorld(deal, snapshot));
    if (deal.rules.undo && steps.length > 0) board.#rebuilding = board.#rebuildHistory(snapshot, steps);
    return board;
  }

  /**
   * The undo history is too large to store, so the board's steps are played again. It is dropped if they no longer
   * lead to the saved board.
   */
  *#rebuildHistory(saved: Snapshot, steps: readonly TimedStep[]): Job<void> {
    const rerun = BoardSimulation.start(this.deal);
    for (const [index, { atMs, command }] of steps.entries()) {
      rerun.advanceTo(atMs);
      rerun.applyRecorded(command);
      yield index / steps.length;
    }
    if (rerun.snapshot().board === saved.board) this.#history = joinHistories(rerun.#history, this.#history);
    this.#rebuilding = null;
  }

  /** Works on the undo history of a resumed board. Anything that needs it does at once whatever work is left. */
  *rebuildingHistory(): Job<void> {
    while (this.#rebuilding) yield this.#rebuilding.next().value ?? 1;
  }

  get nowMs(): number {
    return this.#world.nowMs;
  }

  /** Unlike the copy in `hud`, this costs nothing to read, and changes with the board. */
  get status(): Readonly<StatusState> {
    return this.#world.components.Status[this.#world.game];
  }

  get playing(): boolean {
    return this.status.outcome === "playing";
  }

  /** When the board was won or lost. Its time runs on after that, so that the last effects play out. */
  get endedMs(): number | null {
    return this.#world.endedMs;
  }

  /** Whether the board has waited for a reshuffle or a stage for as long as the rules allow. */
  get answerIsOverdue(): boolean {
    return answerIsOverdue(this.#world);
  }

  get ruleset(): Ruleset {
    return this.#world.ruleset;
  }

  get historyIsReady(): boolean {
    return this.#rebuilding === null;
  }

  get undos(): number {
    return this.#wholeHistory().past.length;
  }

  get redos(): number {
    return this.#wholeHistory().future.length;
  }

  advanceTo(timeMs: number): GameEvent[] {
    const world = this.#world;
    if (runTicks(world, timeMs) || world.events.length > 0) this.#view = this.#pairsLeft = null;
    this.#hud = null;
    return world.events.splice(0);
  }

  applyInput(input: PlayerInput): GameEvent[] {
    if (!this.playing) return [];
    const world = this.#world;
    if (input.type === "undo" || input.type === "redo") {
      return this.deal.rules.undo ? this.#change(false, () => undoOrRedo(world, this.#wholeHistory(), input.type)) : [];
    }
    const undoable = this.deal.rules.undo && mayCompletePair(world, input);
    return this.#change(undoable, () => runInput(world, input));
  }

  applyRuling(ruling: Ruling): GameEvent[] {
    if (!this.playing && ruling.type !== "overtime") return [];
    return this.#change(this.deal.rules.undo && ruling.type === "reshuffle", () => runRuling(this.#world, ruling));
  }

  /** Repeats a step of a recording. A recorded ruling is trusted, as far as it fits the board. */
  applyRecorded(command: Command): GameEvent[] {
    return isRuling(command) ? this.applyRuling(command) : this.applyInput(command);
  }

  /** The tiles as they stand, with all that decides which moves they have. */
  position(): Position {
    return { board: boardOf(this.#world), shift: shiftOf(this.#world), ruleset: this.ruleset };
  }

  /** Works out whether the board can still be cleared without a reshuffle. */
  lookingAhead(): Job<Outlook> {
    return lookingAhead(this.position(), [...this.#wholeHistory().past]);
  }

  /** Returns the same object until something on the board changes. */
  view(): BoardView {
    this.#view ??= boardViewOf(this.#world);
    return this.#view;
  }

  hud(): HudView {
    this.#pairsLeft ??= pairsLeft(this.#world);
    this.#hud ??= hudViewOf(this.#world, this.#pairsLeft);
    return this.#hud;
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#world);
  }

  #wholeHistory(): UndoHistory {
    finish(this.rebuildingHistory());
    return this.#history;
  }

  /** A snapshot is costly, so one is taken only before a change that the player may want to undo. */
  #change(undoable: boolean, run: () => void): GameEvent[] {
    const before = undoable ? this.snapshot() : null;
    this.#view = this.#pairsLeft = this.#hud = null;
    run();
    if (before && before.status.revision !== this.status.revision) remember(this.#history, before);
    return this.#world.events.splice(0);
  }
}
