// The referee: the only source of rulings. It reads the boards, and leaves it to the match to apply what it decides.

import { strikeOn, targetOf } from "#extra/match/referee/attacks.ts";
import type { Attack } from "../../model/combat.ts";
import type { Answer, Ruling } from "../../model/rulings.ts";
import type { Job } from "../../rules/index.ts";
import { finish } from "../../rules/index.ts";
import type { BoardSimulation } from "../board/board-simulation.ts";
import { answering } from "./answers.ts";

/** A ruling and the seat of the board that it is for. */
export type SeatRuling = Readonly<{ seat: number; ruling: Ruling }>;

/** The work on one board's answer. `question` is what `questionOf` gave when the work began. */
type Work = { question: string; job: Job<Answer>; answer: Answer | null };

/** A key that names the answer which a board is waiting for. Work on an answer is out of date once the key changes. */
export function questionOf(board: BoardSimulation): string {
  const { awaiting, revision } = board.status;
  return `${awaiting} ${revision}`;
}

export class Referee {
  readonly #boards: readonly BoardSimulation[];
  readonly #work = new Map<number, Work>();

  constructor(boards: readonly BoardSimulation[]) {
    this.#boards = boards;
  }

  /** Works on the answer that a board is waiting for, in steps that a browser can spread over several frames. */
  *preparingAnswer(seat: number): Job<void> {
    const work = this.#workFor(seat);
    while (work && !work.answer) {
      const step = work.job.next();
      if (step.done) work.answer = step.value;
      else yield step.value;
    }
  }

  /** The answer that a board is waiting for, if any. Whatever work is left on it is done now. */
  answerFor(seat: number): Answer | null {
    finish(this.preparingAnswer(seat));
    return this.#workFor(seat)?.answer ?? null;
  }

  /** Sends an attack that a player has fired to its target. */
  attackFrom(attacker: number, attack: Attack): SeatRuling[] {
    const seat = targetOf(this.#boards, attacker);
    if (seat === null) return [];
    return [{ seat, ruling: { type: "attack", ...strikeOn(this.#boards[seat], attack, attacker) } }];
  }

  /** Stops every board that is still in play. */
  endMatch(): SeatRuling[] {
    return this.#boards.flatMap((board, seat) => (board.playing ? [{ seat, ruling: { type: "halt" } }] : []));
  }

  #workFor(seat: number): Work | null {
    const board = this.#boards[seat];
    if (board.status.awaiting === "nothing") return null;
    const question = questionOf(board);
    const begun = this.#work.get(seat);
    if (begun?.question === question) return begun;
    const work = { question, job: answering(board.deal, board.hud().status, board.position()), answer: null };
    this.#work.set(seat, work);
    return work;
  }
}
