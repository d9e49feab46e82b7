// Plays a replay into a match of its own.
import type { GameEvent } from "../model/events.ts";
import type { Replay } from "../model/snapshot.ts";
import { Match } from "./match.ts";

export class Playback {
  readonly replay: Replay;
  match: Match;
  #nextStep = 0;
  #lastStepMs = 0;

  constructor(replay: Replay) {
    this.replay = replay;
    this.match = Match.start(replay.setup);
  }

  /** Moves to `timeMs`, backwards too. With `maxSteps` a far seek can be spread over several calls. */
  playTo(timeMs: number, maxSteps: number = Infinity): { events: GameEvent[]; arrived: boolean } {
    const { steps, setup, endMs } = this.replay;
    if (timeMs < this.match.nowMs) {
      this.match = Match.start(setup);
      this.#nextStep = 0;
      this.#lastStepMs = 0;
    }
    const events: GameEvent[] = [];
    for (let taken = 0; this.#nextStep < steps.length; taken++) {
      const { afterMs, ...command } = steps[this.#nextStep];
      if (this.#lastStepMs + afterMs > timeMs) break;
      if (taken === maxSteps) return { events, arrived: false };
      this.#nextStep++;
      this.#lastStepMs += afterMs;
      events.push(...this.match.advanceTo(this.#lastStepMs), ...this.match.send(command));
    }
    // The last effects of a finished game may play out; an unfinished one must not run on.
    events.push(...this.match.advanceTo(Math.min(timeMs, endMs)));
    if (this.match.hud().status.outcome !== "playing") this.match.advanceTo(timeMs);
    return { events, arrived: true };
  }
}
