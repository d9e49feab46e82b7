// Turns a replay into a game against it.
import type { Step } from "../model/commands.ts";
import type { GameRequest } from "../model/game.ts";
import type { Round } from "../model/snapshot.ts";
import { Match } from "./match.ts";

/** When the recorded player's clock started, which is where the countdown ends for the ghost. */
function clockStartMs({ setup, steps }: Round): number {
  const match = Match.start(setup);
  for (const { afterMs, ...command } of steps) {
    if (setup.rules.countdownMs > 0 || match.hud().clock.started) break;
    match.advanceTo(match.nowMs + afterMs);
    match.send(command);
  }
  return setup.rules.countdownMs || match.nowMs;
}

/** Nobody fires an attack in a race, but those that the recording suffered stay: its moves depend on them. */
export function raceAgainst(round: Round, countdownMs: number): GameRequest {
  const { request: _, rules, ...deal } = round.setup;
  const startMs = clockStartMs(round);
  let [recordedMs, racedMs] = [0, 0];
  const steps = round.steps.map((step): Step => {
    const before = racedMs;
    recordedMs += step.afterMs;
    // Steps from before the start come early enough for a reshuffle's flight to be over.
    racedMs = recordedMs < startMs ? 0 : countdownMs + recordedMs - startMs;
    return { ...step, afterMs: racedMs - before };
  });
  return {
    mode: "race",
    deal: { ...deal, rules: { ...rules, attacks: [], countdownMs } },
    steps: steps.filter(({ type }) => type !== "halt"),
  };
}
