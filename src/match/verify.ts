// Checks a replay by playing it again. Only the request, the players' inputs and their times are taken from it.

import { dequal } from "dequal";
import { TICK_MS } from "../ecs/world.ts";
import { open } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Setup } from "../model/game.ts";
import { PERSON } from "../model/players.ts";
import type { Command, Replay, Round } from "../model/replay.ts";
import { fromTimed, roundsOf, toTimed } from "../model/replay.ts";
import { isAnswer, isRuling } from "../model/rulings.ts";
import { preparing } from "../modes/dealing.ts";
import { gameInfo } from "../modes/game-info.ts";
import { finish } from "../rules/index.ts";
import { Match } from "./match.ts";
import { releasedClock } from "./released-clocks.ts";
import { outcomeOf } from "./standings.ts";

/** The figures are the first player's, in the last round. `reason` is for a programmer, and is not translated. */
export type Verification = { ok: true; won: boolean; score: number; playedMs: number } | { ok: false; reason: string };

/** `fault` is the part of a replay that is not as the game would have made it. */
export class Refusal extends Error {
  readonly fault: "board" | "rules" | "steps";

  constructor(fault: Refusal["fault"], reason: string) {
    super(reason);
    this.fault = fault;
  }
}

/** Deals again from the request, and refuses a setup that differs. */
function dealAgain(claimed: Setup): Setup {
  // Games of format version 1 had no Festival, and other clocks in the campaign.
  // They had no limit on waiting either, and are held to today's.
  const { request } = claimed;
  const released = claimed.rules.maxWaitMs === null;
  const dealt = finish(preparing(released ? { ...request, noFestival: true } : request));
  const setup = { ...dealt, request, rules: { ...dealt.rules, ...(released && releasedClock(request)) } };
  const rules = { ...claimed.rules, maxWaitMs: claimed.rules.maxWaitMs ?? setup.rules.maxWaitMs };
  if (!dequal(rules, setup.rules)) throw new Refusal("rules", "The rules are not those of the requested game.");
  if (!dequal({ ...claimed, rules }, setup))
    throw new Refusal("board", "The board is not the one that the seed deals.");
  return setup;
}

/** A recorded answer only tells when the referee gave one. Attacks and halts follow from the inputs by themselves. */
function repeat(match: Match, seat: number, command: Command): void {
  if (!isRuling(command)) match.submit(seat, command);
  else if (isAnswer(command)) match.answer(seat);
}

/** Plays a round with a referee of its own, and refuses it unless the new recording equals the claimed one. */
function playAgain(round: Round): Match {
  const setup = dealAgain(round.setup);
  // The computer's choices differ between JavaScript engines, so its recorded inputs are taken like a person's.
  const players = gameInfo(setup.request).players.map((player) => (player.kind === "computer" ? PERSON : player));
  let match = Match.start(setup, players);
  const timed = toTimed(round.steps).map((step) => ({ ...step, atMs: step.atMs - (step.atMs % TICK_MS) }));
  const claimed = fromTimed(timed);
  function checkStep(index: number): void {
    if (dequal(match.steps[index], claimed[index])) return;
    throw new Refusal("steps", `Step ${index + 1} is not what happens when the game is played again.`);
  }
  for (const [index, { atMs, seat, command }] of timed.entries()) {
    match.advanceTo(atMs);
    if (command.type === "overtime") match = match.inOvertime() ?? match;
    else if (players[seat].kind === "person") repeat(match, seat, command);
    checkStep(index);
  }
  // Nothing more may happen after the last step.
  match.advanceTo(round.endMs);
  checkStep(claimed.length);
  return match;
}

/** The last round of an honest replay, played again to its end. Throws a Refusal for any other. */
export function verifiedMatch(replay: Replay): Match {
  const rounds = roundsOf(replay);
  if (gameInfo(rounds[0].setup.request).series?.past.length)
    throw new Refusal("steps", "The first rounds are missing.");
  if (rounds.some(({ setup }) => gameInfo(setup.request).opponent === "online"))
    throw new Refusal("rules", "An online round is refereed by its server, and can only be watched.");
  const matches = rounds.map(playAgain);
  for (const [index, { setup, placings }] of matches.slice(0, -1).entries()) {
    const next = placings && gameInfo(setup.request).nextRound(placings);
    if (!dequal(next, matches[index + 1].setup.request))
      throw new Refusal("steps", "A round does not follow from the last.");
  }
  return matches[matches.length - 1];
}

function verify(data: unknown): Verification {
  const { boards, setup } = verifiedMatch(open(REPLAY, data));
  const { tally, clock, status } = boards[0].hud();
  // Whoever ranks replays goes by `won`, so a ranked game that ran out of time stays lost, even if it was finished.
  const tooLate = status.timeOut !== null && gameInfo(setup.request).leaderboard !== null;
  return { ok: true, won: outcomeOf(boards, 0) === "won" && !tooLate, score: tally.score, playedMs: clock.playedMs };
}

/** Takes a parsed replay file of any released version, and never throws. An unfinished game is valid, but not won. */
export function verifyReplay(replay: unknown): Verification {
  try {
    return verify(replay);
  } catch (error) {
    return { ok: false, reason: error instanceof Error ? error.message : "The replay could not be read." };
  }
}
