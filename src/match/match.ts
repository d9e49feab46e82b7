// A board in play: commands in, events out, and everything recorded.
import { runCommand, runTicks } from "../ecs/schedule.ts";
import { dealWorld, loadWorld, snapshotOf } from "../ecs/snapshot.ts";
import { boardOf, pairsLeft } from "../ecs/tiles.ts";
import { boardViewOf, hudViewOf } from "../ecs/view.ts";
import type { World } from "../ecs/world.ts";
import { type Answer, type Command, lengthMs, type Step } from "../model/commands.ts";
import type { Attack, GameEvent } from "../model/events.ts";
import type { Setup } from "../model/game.ts";
import type { Progress, Round, Snapshot } from "../model/snapshot.ts";
import type { Strike } from "../model/versus.ts";
import type { BoardView, HudView, Outlook } from "../model/view.ts";
import { type Job, MAX_REPLAY_MS, MAX_REPLAY_STEPS } from "../rules/index.ts";
import { answering } from "./answers.ts";
import { type History, mayChangeBoard, remember, travel } from "./history.ts";
import { lookingAhead } from "./outlook.ts";
import { strikeOn } from "./strikes.ts";

export class Match {
  readonly setup: Setup;
  readonly #world: World;
  readonly #steps: Step[];
  #history: History = { past: [], future: [] };
  #lastStepMs: number;
  #view: BoardView | null = null;
  #pairsLeft: number | null = null;
  #hud: HudView | null = null;

  private constructor(setup: Setup, world: World, steps: readonly Step[]) {
    this.setup = setup;
    this.#world = world;
    this.#steps = [...steps];
    this.#lastStepMs = lengthMs(steps);
  }

  static start(setup: Setup): Match {
    return new Match(setup, dealWorld(setup), []);
  }

  /** The state comes from the snapshot alone. Only the undo stacks, too large to store, are played again. */
  static resume({ replay, snapshot }: Progress): Match {
    const match = new Match(replay.setup, loadWorld(replay.setup, snapshot), replay.steps);
    if (!replay.setup.rules.undo) return match;
    const rerun = Match.start(replay.setup);
    for (const { afterMs, ...command } of replay.steps) {
      rerun.advanceTo(rerun.nowMs + afterMs);
      rerun.send(command);
    }
    if (snapshotOf(rerun.#world).board === snapshot.board) match.#history = rerun.#history;
    return match;
  }

  get nowMs(): number {
    return this.#world.nowMs;
  }

  get undos(): number {
    return this.#history.past.length;
  }

  get redos(): number {
    return this.#history.future.length;
  }

  advanceTo(timeMs: number): GameEvent[] {
    const world = this.#world;
    if (runTicks(world, timeMs) || world.events.length > 0) this.#view = this.#pairsLeft = null;
    this.#hud = null;
    return world.events.splice(0);
  }

  send(command: Command): GameEvent[] {
    const world = this.#world;
    if (this.hud().status.outcome !== "playing") return [];
    this.#record(command);
    this.#view = this.#pairsLeft = this.#hud = null;
    if (command.type === "undo" || command.type === "redo") travel(world, this.#history, command.type);
    else {
      const before = this.setup.rules.undo && mayChangeBoard(world, command) ? snapshotOf(world) : null;
      runCommand(world, command);
      if (before && before.status.revision !== this.hud().status.revision) remember(this.#history, before);
    }
    return world.events.splice(0);
  }

  /** The hint, reshuffle or stage that the world waits for. Send its result as a command. */
  answering(): Job<Answer> | null {
    return answering(this.#world, this.setup.seed);
  }

  /** An attack as it would come to this board now. Send it as a command. */
  strike(attack: Attack): Strike {
    return strikeOn(boardOf(this.#world), attack, `${this.setup.seed} strike ${this.nowMs}`);
  }

  lookingAhead(): Job<Outlook> {
    return lookingAhead(snapshotOf(this.#world), [...this.#history.past], this.setup.rules.shift);
  }

  /** The same object until something on the board changes. */
  view(): BoardView {
    this.#view ??= boardViewOf(this.#world);
    return this.#view;
  }

  hud(): HudView {
    this.#pairsLeft ??= pairsLeft(this.#world);
    this.#hud ??= hudViewOf(this.#world, this.#pairsLeft);
    return this.#hud;
  }

  replay(): Round {
    const endMs = this.#recordingIsFull() ? this.#lastStepMs : (this.#world.endedMs ?? this.nowMs);
    return { setup: this.setup, steps: [...this.#steps], endMs };
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#world);
  }

  #recordingIsFull(): boolean {
    return this.#steps.length >= MAX_REPLAY_STEPS || (this.#world.endedMs ?? this.nowMs) > MAX_REPLAY_MS;
  }

  #record(command: Command): void {
    if (this.#recordingIsFull()) return;
    this.#steps.push({ afterMs: this.nowMs - this.#lastStepMs, ...command });
    this.#lastStepMs = this.nowMs;
  }
}
