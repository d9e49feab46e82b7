// A match played in real time, with the answers it waits for worked out in slices.
import type { Match } from "../match/match.ts";
import type { Command } from "../model/commands.ts";
import type { Outlook } from "../model/view.ts";
import { JobSlot } from "./job-slot.ts";
import type { Table, TableListener } from "./table.ts";
import { Stopwatch } from "./time.ts";

export class LiveGame implements Table {
  /** The id of its saved game. */
  readonly id: string;
  readonly match: Match;
  readonly #listener: TableListener;
  readonly #stopwatch: Stopwatch;
  readonly #answers = new JobSlot();
  readonly #outlooks = new JobSlot();
  #question = "";
  #outlook: { revision: number; value: Outlook | null } | null = null;

  constructor(id: string, match: Match, listener: TableListener) {
    this.id = id;
    this.match = match;
    this.#listener = listener;
    this.#stopwatch = new Stopwatch(match.nowMs);
  }

  get nowMs(): number {
    return this.#stopwatch.ms;
  }

  setRunning(running: boolean): void {
    this.#stopwatch.run(Number(running));
  }

  catchUp(): void {
    const events = this.match.advanceTo(this.nowMs);
    if (events.length > 0) this.#listener(events);
  }

  send(command: Command): void {
    this.catchUp();
    this.#listener(this.match.send(command));
    this.think();
  }

  /** Starts on what the board now needs: an answer, or else a look ahead. */
  think(): void {
    const { revision, awaiting } = this.match.hud().status;
    // A press that changed nothing leaves the work on an answer running.
    const question = `${awaiting} ${revision}`;
    if (question === this.#question) return;
    this.#question = question;
    this.#answers.cancel();
    const job = this.match.answering();
    if (job) this.#answers.run(job, (answer) => this.send(answer));
    if (job || !this.match.setup.rules.undo || this.#outlook?.revision === revision) return;
    this.#outlook = { revision, value: null };
    const show = (value: Outlook): void => {
      this.#outlook = { revision, value };
      this.#listener([]);
    };
    this.#outlooks.run(this.match.lookingAhead(), show, { deferred: true });
  }

  extras(): ReturnType<Table["extras"]> {
    const { undos, redos, setup } = this.match;
    const outlook = this.#outlook?.revision === this.match.hud().status.revision ? this.#outlook.value : null;
    return { history: setup.rules.undo ? { undos, redos, outlook } : null, playback: null };
  }

  close(): void {
    this.#answers.cancel();
    this.#outlooks.cancel();
  }
}
