// Turns the first board of a recorded round into a ghost to race against.

import { COUNTDOWN_MS } from "../content/rules.ts";
import type { Deal } from "../model/game.ts";
import type { Round, TimedStep } from "../model/replay.ts";
import { fromTimed, stepsOfSeat } from "../model/replay.ts";
import type { RaceRequest } from "../modes/descriptors/race.ts";
import { gameInfo } from "../modes/game-info.ts";
import { BoardSimulation } from "./board/board-simulation.ts";

/** When the recorded player's clock started. The ghost reaches that moment as the race's countdown ends. */
function clockStartMs(deal: Deal, steps: readonly TimedStep[]): number {
  if (deal.rules.countdownMs > 0) return deal.rules.countdownMs;
  const board = BoardSimulation.start(deal);
  for (const { atMs, command } of steps) {
    if (board.hud().clock.started) break;
    board.advanceTo(atMs);
    board.applyRecorded(command);
  }
  return board.nowMs;
}

/** Nobody fires an attack in a race. Those that the recorded player suffered stay, since the moves depend on them. */
export function raceAgainst(round: Round): RaceRequest {
  const { request, rules, ...deal } = round.setup;
  const recorded = stepsOfSeat(round.steps, 0);
  const startMs = clockStartMs(round.setup, recorded);
  const steps = recorded
    .filter(({ command }) => !["halt", "aim", "overtime"].includes(command.type))
    .map(
      ({ atMs, command }): TimedStep => ({
        // Steps from before the clock started come at once, so that a reshuffle's flight is over by the start.
        atMs: atMs < startMs ? 0 : COUNTDOWN_MS + atMs - startMs,
        seat: 0,
        command: command.type === "attack" ? { ...command, from: null } : command,
      }),
    );
  return {
    mode: "race",
    deal: { ...deal, rules: { ...rules, attacks: [], countdownMs: COUNTDOWN_MS } },
    steps: fromTimed(steps),
    link: gameInfo(request).link,
  };
}
