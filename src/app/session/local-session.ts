// A match played at this screen in real time. The referee's longer work is done in slices between frames.
import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import type { Match } from "../../match/match.ts";
import { questionOf } from "../../match/referee/referee.ts";
import type { Intention } from "../../match/sources/input-source.ts";
import { outcomeOf } from "../../match/standings.ts";
import type { MatchEvent } from "../../model/events.ts";
import type { Setup } from "../../model/game.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import type { Outcome } from "../../model/placings.ts";
import { peopleSeats } from "../../model/players.ts";
import type { Replay, Round } from "../../model/replay.ts";
import type { MatchState } from "../../model/snapshot.ts";
import type { Outlook } from "../../model/view.ts";
import { Stopwatch } from "../platform/time.ts";
import { JobSlot } from "./job-slot.ts";
import type { Session, SessionListener } from "./session.ts";

/** The game is saved after each change on a person's board, and otherwise this often. */
const SAVE_INTERVAL_MS = 1000;
/** Past this many pairs, a save would take longer than the press itself, so it waits for the interval. */
const LONG_GAME_PAIRS = 200;

type SessionHooks = Readonly<{ changed: SessionListener; save(state: MatchState): void }>;

/** The referee's work for one person's board. */
type AnswerWork = { readonly seat: number; readonly slot: JobSlot; question: string };

/** A player who asks for a hint while a tile is selected wants to know about that tile. */
export function withSelection(input: PlayerInput, board: BoardSimulation): PlayerInput {
  if (input.type !== "use" || input.item !== "hint") return input;
  const { selected } = board.snapshot();
  return selected ? { ...input, about: selected } : input;
}

export class LocalSession implements Session {
  readonly live = true;
  readonly setup: Setup;
  readonly boards: readonly BoardSimulation[];
  readonly #match: Match;
  readonly #hooks: SessionHooks;
  readonly #stopwatch: Stopwatch;
  readonly #answers: readonly AnswerWork[];
  readonly #outlookSlot = new JobSlot();
  #outlook: { revision: number; value: Outlook | null } | null = null;
  #suspended: boolean | null = null;
  #savedAtMs = 0;

  constructor(match: Match, hooks: SessionHooks) {
    this.setup = match.setup;
    this.boards = match.boards;
    this.#match = match;
    this.#hooks = hooks;
    this.#stopwatch = new Stopwatch(match.nowMs);
    this.#answers = peopleSeats(match.sources).map((seat) => ({ seat, slot: new JobSlot(), question: "" }));
  }

  get nowMs(): number {
    return this.#stopwatch.ms;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.boards, 0);
  }

  replay(): Replay {
    return this.#match.replay();
  }

  round(): Round {
    return this.#match.replay();
  }

  intentionOf(seat: number): Intention | null {
    return this.#match.sources[seat].intention;
  }

  screenState(): ReturnType<Session["screenState"]> {
    const [board] = this.boards;
    const outlook = this.#outlook?.revision === board.hud().status.revision ? this.#outlook.value : null;
    // Until a resumed game's history is back, each pair that has gone stands for a move that can be undone.
    const { undos, redos } = board.historyIsReady ? board : { undos: board.hud().tally.pairs, redos: 0 };
    const history = this.setup.rules.undo ? { undos, redos, outlook } : null;
    return { history, playback: null };
  }

  catchUp(): void {
    const events = this.#match.advanceTo(this.nowMs);
    const concernsPeople = events.some(({ seat }) => this.#match.sources[seat].kind === "person");
    if (concernsPeople || this.#match.nowMs >= this.#savedAtMs + SAVE_INTERVAL_MS) this.save();
    if (events.length === 0) return;
    this.#hooks.changed(events);
    // An attack may have left a board without a move.
    this.startWork();
  }

  play(seat: number, input: PlayerInput): void {
    this.#change(() => this.#match.submit(seat, withSelection(input, this.boards[seat])));
  }

  controlPlayback(): void {}

  setSuspended(suspended: boolean): void {
    // The last effects of a finished game play on under its result.
    this.#stopwatch.run(suspended && !this.#match.over ? 0 : 1);
    if (suspended !== this.#suspended) this.save();
    this.#suspended = suspended;
  }

  save(): void {
    this.#savedAtMs = this.#match.nowMs;
    if (!this.#match.over) this.#hooks.save(this.#match.state());
  }

  close(): void {
    this.catchUp();
    this.save();
    for (const { slot } of this.#answers) slot.cancel();
    this.#outlookSlot.cancel();
  }

  /** Starts on whatever the people's boards now need. Call it once when the session is first on screen. */
  startWork(): void {
    for (const work of this.#answers) this.#prepareAnswer(work);
    this.#lookAhead();
  }

  #change(run: () => MatchEvent[]): void {
    this.catchUp();
    const events = run();
    if (this.boards[0].hud().tally.pairs <= LONG_GAME_PAIRS) this.save();
    this.#hooks.changed(events);
    this.startWork();
  }

  #prepareAnswer(work: AnswerWork): void {
    const { seat, slot } = work;
    const question = questionOf(this.boards[seat]);
    // A press that changed nothing leaves the work on an answer running.
    if (question === work.question) return;
    work.question = question;
    slot.cancel();
    if (this.boards[seat].hud().status.awaiting === "nothing") return;
    slot.run(this.#match.preparingAnswer(seat), () => this.#change(() => this.#match.answer(seat)));
  }

  /** Where moves can be undone, the player is told whether the board can still be cleared. */
  #lookAhead(): void {
    const [board] = this.boards;
    const { revision, awaiting } = board.hud().status;
    if (!this.setup.rules.undo || awaiting !== "nothing" || this.#outlook?.revision === revision) return;
    this.#outlook = { revision, value: null };
    const show = (value: Outlook): void => {
      this.#outlook = { revision, value };
      this.#hooks.changed([]);
    };
    // A short history is back within the first slice, and so before the page is drawn.
    this.#outlookSlot.run(board.rebuildingHistory(), () =>
      this.#outlookSlot.run(board.lookingAhead(), show, { deferred: true }),
    );
  }
}
