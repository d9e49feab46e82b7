// Checks a replay by playing it again. Only the request, the players' inputs and their times are taken from it.

import { dequal } from "dequal";
import { TICK_MS } from "../ecs/world.ts";
import { open } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Setup } from "../model/game.ts";
import { PERSON } from "../model/players.ts";
import type { Round } from "../model/replay.ts";
import { roundsOf, toTimed } from "../model/replay.ts";
import { isRuling } from "../model/rulings.ts";
import { preparing } from "../modes/dealing.ts";
import { gameInfo } from "../modes/game-info.ts";
import { finish } from "../rules/index.ts";
import { Match } from "./match.ts";
import { outcomeOf } from "./standings.ts";

/** The figures are the first player's, in the last round. `reason` is for a programmer, and is not translated. */
export type Verification = { ok: true; won: boolean; score: number; playedMs: number } | { ok: false; reason: string };

class Refusal extends Error {}

/** Deals again from the request, and refuses a setup that differs. */
function dealAgain(claimed: Setup): Setup {
  const setup = finish(preparing(claimed.request));
  // Games of format version 1 had no limit on waiting. They are held to today's.
  const rules = { ...claimed.rules, maxWaitMs: claimed.rules.maxWaitMs ?? setup.rules.maxWaitMs };
  if (!dequal(rules, setup.rules)) throw new Refusal("The rules are not those of the requested game.");
  if (!dequal({ ...claimed, rules }, setup)) throw new Refusal("The board is not the one that the seed deals.");
  return setup;
}

/** Plays a round with a referee of its own, and refuses it unless the new recording equals the claimed one. */
function playAgain(round: Round): Match {
  const setup = dealAgain(round.setup);
  // The computer's choices differ between JavaScript engines, so its recorded inputs are taken like a person's.
  const players = gameInfo(setup.request).players.map((player) => (player.kind === "computer" ? PERSON : player));
  const match = Match.start(setup, players);
  const claimed = toTimed(round.steps).map((step) => ({ ...step, atMs: step.atMs - (step.atMs % TICK_MS) }));
  for (const { atMs, seat, command } of claimed) {
    match.advanceTo(atMs);
    if (players[seat].kind !== "person") continue;
    if (!isRuling(command)) match.submit(seat, command);
    // A recorded answer only tells when the referee gave one. Attacks and halts follow from the inputs by themselves.
    else if ("revision" in command) match.answer(seat);
  }
  match.advanceTo(round.endMs);

  const played = toTimed(match.replay().steps);
  const longer = played.length > claimed.length ? played : claimed;
  const parting = longer.findIndex((_, index) => !dequal(played[index], claimed[index]));
  if (parting >= 0) throw new Refusal(`Step ${parting + 1} is not what happens when the game is played again.`);
  return match;
}

function verify(data: unknown): Verification {
  const matches = roundsOf(open(REPLAY, data)).map(playAgain);
  for (const [index, { setup, placings }] of matches.slice(0, -1).entries()) {
    const next = placings && gameInfo(setup.request).nextRound(placings);
    if (!dequal(next, matches[index + 1].setup.request)) throw new Refusal("A round does not follow from the last.");
  }
  const { boards } = matches[matches.length - 1];
  const { tally, clock } = boards[0].hud();
  return { ok: true, won: outcomeOf(boards, 0) === "won", score: tally.score, playedMs: clock.playedMs };
}

/** Takes a parsed replay file of any released version, and never throws. An unfinished game is valid, but not won. */
export function verifyReplay(replay: unknown): Verification {
  try {
    return verify(replay);
  } catch (error) {
    return { ok: false, reason: error instanceof Error ? error.message : "The replay could not be read." };
  }
}
