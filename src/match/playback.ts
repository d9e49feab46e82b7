// Plays one board's recording into a match of its own.
import type { GameEvent } from "../model/events.ts";
import type { Round } from "../model/snapshot.ts";
import { Match } from "./match.ts";
import { Script } from "./script.ts";

export class Playback {
  readonly #round: Round;
  match: Match;
  script: Script;

  constructor(round: Round) {
    this.#round = round;
    this.match = Match.start(round.setup);
    this.script = new Script(round.steps);
  }

  /** Moves to `timeMs`, backwards too. With `maxSteps` a far seek can be spread over several calls. */
  playTo(timeMs: number, maxSteps: number = Infinity): { events: GameEvent[]; arrived: boolean } {
    const { steps, setup, endMs } = this.#round;
    if (timeMs < this.match.nowMs) {
      this.match = Match.start(setup);
      this.script = new Script(steps);
    }
    const { match, script } = this;
    const events: GameEvent[] = [];
    for (let taken = 0; script.upcoming && script.dueMs <= timeMs; taken++) {
      if (taken === maxSteps) return { events, arrived: false };
      events.push(...match.advanceTo(script.dueMs), ...match.send(script.take()));
    }
    // The last effects of a finished game may play out; an unfinished one must not run on.
    events.push(...match.advanceTo(Math.min(timeMs, endMs)));
    if (match.hud().status.outcome !== "playing") match.advanceTo(timeMs);
    return { events, arrived: true };
  }
}
