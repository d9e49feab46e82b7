// Plays a recorded round again, for watching. It has no referee: it trusts the rulings in the recording.

import type { GameEvent, MatchEvent } from "../model/events.ts";
import type { Round } from "../model/replay.ts";
import { stepsOfSeat } from "../model/replay.ts";
import { gameInfo } from "../modes/game-info.ts";
import { BoardSimulation } from "./board/board-simulation.ts";
import { RecordedPlayer } from "./sources/recorded-player.ts";

export class Playback {
  readonly #round: Round;
  /** The boards and their recordings, by seat. A seek backwards replaces them. */
  boards: readonly BoardSimulation[] = [];
  sources: readonly RecordedPlayer[] = [];

  constructor(round: Round) {
    this.#round = round;
    this.#rewind();
  }

  /** Moves to `timeMs`, backwards too. `maxSteps` limits the work on each board, to spread a far seek over frames. */
  playTo(timeMs: number, maxSteps: number = Infinity): { events: MatchEvent[]; arrived: boolean } {
    if (this.boards.some((board) => timeMs < board.nowMs)) this.#rewind();
    const played = this.boards.map((_, seat) => this.#playBoardTo(seat, timeMs, maxSteps));
    return {
      events: played.flatMap(({ events }, seat) => events.map((event) => ({ ...event, seat }))),
      arrived: played.every(({ arrived }) => arrived),
    };
  }

  #rewind(): void {
    const { setup, steps } = this.#round;
    const { players } = gameInfo(setup.request);
    this.boards = players.map(() => BoardSimulation.start(setup));
    this.sources = players.map((_, seat) => new RecordedPlayer(stepsOfSeat(steps, seat)));
  }

  #playBoardTo(seat: number, timeMs: number, maxSteps: number): { events: GameEvent[]; arrived: boolean } {
    const board = this.boards[seat];
    const events: GameEvent[] = [];
    for (let taken = 0; taken < maxSteps; taken++) {
      const step = this.sources[seat].takeStep(timeMs);
      if (step) {
        events.push(...board.advanceTo(step.atMs), ...board.applyRecorded(step.command));
        continue;
      }
      // The last effects of a finished board may play out, but an unfinished one must not run on and lose.
      events.push(...board.advanceTo(Math.min(timeMs, this.#round.endMs)));
      if (!board.playing) board.advanceTo(timeMs);
      return { events, arrived: true };
    }
    return { events, arrived: false };
  }
}
