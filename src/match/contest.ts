// One board, or two that race: it keeps them in step, carries attacks across, and stops both when one has ended.
import { createBot } from "../bot/index.ts";
import { TICK_MS } from "../ecs/world.ts";
import type { PaceName } from "../model/bot.ts";
import type { Command } from "../model/commands.ts";
import type { GameEvent, SeatEvent } from "../model/events.ts";
import type { Setup } from "../model/game.ts";
import type { Progress, Replay, Round } from "../model/snapshot.ts";
import type { Outcome } from "../model/versus.ts";
import { finish } from "../rules/index.ts";
import { Match } from "./match.ts";
import { outcomeOf } from "./outcome.ts";
import { Computer, Ghost, type Pilot } from "./pilots.ts";

/** Pilots act when they are due and on these beats, so that the frame rate changes nothing that they do. */
const BEAT_MS = 100;
/** Longer than any effect that ends by itself, so that a finished ghost's board lies still. */
const LONGEST_EFFECT_MS = 3000;

/** Who plays each board: the computer at a pace, or a person. A race's second board is its ghost's. */
export type Lineup = readonly (PaceName | "person")[];

function ghostOf({ request }: Setup, played: number): Ghost | null {
  return request.mode === "race" ? new Ghost(request.steps, played) : null;
}

export class Contest {
  readonly matches: readonly Match[];
  /** null where a person plays. */
  readonly pilots: readonly (Pilot | null)[];
  readonly #earlier: readonly Round[];
  #events: SeatEvent[] = [];

  private constructor(matches: readonly Match[], pilots: readonly (Pilot | null)[], earlier: readonly Round[]) {
    this.matches = matches;
    this.pilots = pilots;
    this.#earlier = earlier;
  }

  /** `earlier` holds the match's rounds so far, for its replay. */
  static start(setup: Setup, lineup: Lineup, earlier: readonly Round[] = []): Contest {
    const matches = lineup.map(() => Match.start(setup));
    const pilots = lineup.map((player, seat) => {
      if (player === "person") return seat > 0 ? ghostOf(setup, 0) : null;
      return new Computer(createBot(player, `${seat} ${setup.seed}`));
    });
    return new Contest(matches, pilots, earlier);
  }

  static resume({ replay, snapshot, rival }: Progress): Contest {
    const { setup, earlier = [] } = replay;
    const own = Match.resume({ replay, snapshot });
    if (!rival || !replay.rival) return new Contest([own], [null], earlier);
    const other = Match.resume({ replay: { setup, ...replay.rival }, snapshot: rival.snapshot });
    const pilot = rival.bot ? new Computer(rival.bot) : ghostOf(setup, replay.rival.steps.length);
    return new Contest([own, other], [null, pilot], earlier);
  }

  get nowMs(): number {
    return this.matches[0].nowMs;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.matches.map((match) => match.hud()));
  }

  advanceTo(timeMs: number): SeatEvent[] {
    for (let stop = this.#nextStop(); stop <= timeMs; stop = this.#nextStop()) {
      this.#tickTo(stop);
      for (const seat of this.matches.keys()) this.#drive(seat);
    }
    this.#tickTo(timeMs);
    return this.#events.splice(0);
  }

  /** The first player's board waits for its answers, as it does alone. */
  send(seat: number, command: Command): SeatEvent[] {
    this.#deliver(seat, command);
    if (seat > 0) this.#drive(seat);
    return this.#events.splice(0);
  }

  replay(): Replay {
    const [own, other] = this.matches.map((match) => match.replay());
    return {
      ...own,
      ...(other && { rival: { steps: other.steps, endMs: other.endMs } }),
      ...(this.#earlier.length > 0 && { earlier: this.#earlier }),
    };
  }

  progress(): Progress {
    const [snapshot, other] = this.matches.map((match) => match.snapshot());
    const [, pilot] = this.pilots;
    const bot = pilot instanceof Computer ? pilot.bot : null;
    return { replay: this.replay(), snapshot, ...(other && { rival: { snapshot: other, bot } }) };
  }

  #nextStop(): number {
    if (this.matches.length === 1 || this.outcome) return Infinity;
    const { nowMs } = this;
    const due = this.pilots.map((pilot) => Math.ceil((pilot?.dueMs ?? Infinity) / TICK_MS) * TICK_MS);
    return Math.min(nowMs - (nowMs % BEAT_MS) + BEAT_MS, ...due.filter((ms) => ms > nowMs));
  }

  #tickTo(timeMs: number): void {
    const heard = this.matches.map((match) => match.advanceTo(timeMs));
    for (let seat = 0; seat < heard.length; seat++) if (heard[seat].length > 0) this.#hear(seat, heard[seat]);
  }

  /** A ghost's answers are among its steps. Any other rival's board is small enough to answer at once. */
  #drive(seat: number): void {
    const [match, pilot] = [this.matches[seat], this.pilots[seat]];
    if (seat === 0 && !pilot) return;
    for (;;) {
      const job = pilot instanceof Ghost ? null : match.answering();
      if (job) this.#deliver(seat, finish(job));
      const command = pilot?.next(match);
      if (!command) return;
      this.#deliver(seat, command);
    }
  }

  /** A player who is out is measured against all that the ghost did, however long it took. */
  #playOutGhost(seat: number): void {
    const [match, ghost] = [this.matches[seat], this.pilots[seat]];
    if (!(ghost instanceof Ghost)) return;
    while (ghost.upcoming && match.hud().status.outcome === "playing") {
      match.advanceTo(ghost.dueMs);
      match.send(ghost.take());
    }
    match.send({ type: "halt" });
    match.advanceTo(match.nowMs + LONGEST_EFFECT_MS);
  }

  #deliver(seat: number, command: Command): void {
    this.#hear(seat, this.matches[seat].send(command));
  }

  #hear(seat: number, events: readonly GameEvent[]): void {
    const across = this.matches.length > 1 ? 1 - seat : null;
    this.#events.push(...events.map((event) => ({ ...event, seat })));
    if (across === null) return;
    for (const event of events) {
      // A ghost that runs out of time leaves the player a mark to beat.
      const ends = event.type === "gameWon" || (event.type === "gameLost" && !(this.pilots[seat] instanceof Ghost));
      if (event.type === "gameLost") this.#playOutGhost(across);
      if (ends) this.#deliver(across, { type: "halt" });
    }
    for (const event of events) {
      const target = this.matches[across];
      if (event.type === "attackFired" && target.hud().status.outcome === "playing")
        this.#deliver(across, { type: "attack", ...target.strike(event.attack) });
    }
  }
}
