// A game played in real time, with the answers it waits for worked out in slices.

import type { Contest } from "../match/contest.ts";
import type { Match } from "../match/match.ts";
import type { Intention } from "../match/pilots.ts";
import type { Command } from "../model/commands.ts";
import type { Setup } from "../model/game.ts";
import type { Replay } from "../model/snapshot.ts";
import type { Outcome } from "../model/versus.ts";
import type { Outlook } from "../model/view.ts";
import { JobSlot } from "./job-slot.ts";
import type { Table, TableListener } from "./table.ts";
import { Stopwatch } from "./time.ts";

export class LiveGame implements Table {
  /** The id of its saved game. */
  readonly id: string;
  readonly contest: Contest;
  readonly setup: Setup;
  readonly matches: readonly Match[];
  readonly #listener: TableListener;
  readonly #stopwatch: Stopwatch;
  readonly #answers = new JobSlot();
  readonly #outlooks = new JobSlot();
  #question = "";
  #outlook: { revision: number; value: Outlook | null } | null = null;

  constructor(id: string, contest: Contest, listener: TableListener) {
    this.id = id;
    this.contest = contest;
    this.matches = contest.matches;
    this.setup = contest.matches[0].setup;
    this.#listener = listener;
    this.#stopwatch = new Stopwatch(contest.nowMs);
  }

  get nowMs(): number {
    return this.#stopwatch.ms;
  }

  get outcome(): Outcome | null {
    return this.contest.outcome;
  }

  replay(): Replay {
    return this.contest.replay();
  }

  intention(seat: number): Intention | null {
    return this.contest.pilots[seat];
  }

  setRunning(running: boolean): void {
    this.#stopwatch.run(Number(running));
  }

  catchUp(): void {
    const events = this.contest.advanceTo(this.nowMs);
    if (events.length === 0) return;
    this.#listener(events);
    // An attack may have left the board without a move.
    this.think();
  }

  send(command: Command, seat = 0): void {
    this.catchUp();
    this.#listener(this.contest.send(seat, command));
    this.think();
  }

  /** Starts on what the first board now needs: an answer, or else a look ahead. */
  think(): void {
    const [match] = this.matches;
    const { revision, awaiting } = match.hud().status;
    // A press that changed nothing leaves the work on an answer running.
    const question = `${awaiting} ${revision}`;
    if (question === this.#question) return;
    this.#question = question;
    this.#answers.cancel();
    const job = match.answering();
    if (job) this.#answers.run(job, (answer) => this.send(answer));
    if (job || !match.setup.rules.undo || this.#outlook?.revision === revision) return;
    this.#outlook = { revision, value: null };
    const show = (value: Outlook): void => {
      this.#outlook = { revision, value };
      this.#listener([]);
    };
    this.#outlooks.run(match.lookingAhead(), show, { deferred: true });
  }

  extras(): ReturnType<Table["extras"]> {
    const [match] = this.matches;
    const { undos, redos, setup } = match;
    const outlook = this.#outlook?.revision === match.hud().status.revision ? this.#outlook.value : null;
    return { history: setup.rules.undo ? { undos, redos, outlook } : null, playback: null };
  }

  close(): void {
    this.#answers.cancel();
    this.#outlooks.cancel();
  }
}
