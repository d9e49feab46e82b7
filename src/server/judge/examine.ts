// All the work on what a player has sent that takes time: unpacking it, checking it and playing it again.
// It runs on the judge's thread, and knows nothing of the database.
import { DataError } from "../../formats/format.ts";
import { unpackReplay } from "../../formats/replay-link.ts";
import type { Match } from "../../match/match.ts";
import { resultOf } from "../../match/result.ts";
import { Refusal, verifiedMatch } from "../../match/verify.ts";
import type { Language } from "../../model/languages.ts";
import type { Replay } from "../../model/replay.ts";
import { readAddress } from "../../modes/address-text.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { gameInLink } from "../../modes/links.ts";
import { forThePublic, postingOf, publicLeaderboardFor } from "../../modes/public-leaderboards.ts";
import { Refused } from "../../net/api.ts";
import { isTooFast } from "../../progress/human-pace.ts";
import { InputError } from "../../rules/index.ts";
import { hashOf } from "../ids.ts";
import { boardLink, type LinkContent, replayLink } from "./preview.ts";

/** `target` is what follows the game's address in a long link. */
export type Submission = Readonly<{ target: string; language: Language }>;

/** Every figure is the server's own, from playing the game again. */
export type VerifiedGame = Readonly<{
  leaderboard: string;
  seed: string;
  /** Set for a Daily. */
  date: string | null;
  fingerprint: string;
  playedMs: number;
  rankedMs: number;
  score: number;
  pairs: number;
  relaxed: boolean;
  link: LinkContent;
}>;

/** The times of pairs count from the first press, so a copy is still known after a wait has been put before it. */
function fingerprintOf({ setup, steps, boards }: Match): string {
  const cells = steps.flatMap((step) => (step.type === "press" ? [step.cell] : []));
  return hashOf(JSON.stringify([setup.seed, cells, boards[0].hud().timeline.map(({ ms }) => ms)]));
}

function post({ target, language }: Submission): VerifiedGame {
  const replay = forThePublic(unpackReplay(target));
  const game = gameInfo(replay.setup.request);
  const leaderboard = publicLeaderboardFor(game);
  if (!leaderboard) throw new Refused("notRanked");
  const match = verifiedMatch(replay);
  const result = resultOf(match, "", 0);
  const { playedMs, rankedMs, score, pairs, relaxed } = result;
  if (!match.over || !postingOf(replay.setup.request, result)) throw new Refused("unfinished");
  if (isTooFast(match.boards[0].hud().timeline)) throw new Refused("tooFast");
  const link = replayLink(replay, result, language);
  const { seed, date } = game;
  return {
    leaderboard,
    seed,
    date,
    fingerprint: fingerprintOf(match),
    playedMs,
    rankedMs,
    score,
    pairs,
    relaxed,
    link,
  };
}

/** An online round, or a game under older rules, can't be verified and is still worth watching. */
function verifiedIfPossible(replay: Replay): Match | null {
  try {
    return verifiedMatch(replay);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function shorten({ target, language }: Submission): LinkContent {
  const address = readAddress(target);
  if (address.replay) {
    const replay = unpackReplay(address.replay);
    const match = verifiedIfPossible(replay);
    return replayLink(replay, match && resultOf(match, "", 0), language);
  }
  const request = gameInLink(address.query, { seed: hashOf(target), date: new Date().toISOString().slice(0, 10) });
  if (!request) throw new Refused("unreadable");
  return boardLink(request, language);
}

const TASKS = { post, shorten };

export type Task = keyof typeof TASKS;
export type Finding<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;

/** Throws a Refused that names the cause. Any other error is a fault of the program. */
export function examine(task: Task, submission: Submission): Finding<Task> {
  try {
    return TASKS[task](submission);
  } catch (error) {
    if (error instanceof Refusal) throw new Refused(error.fault);
    if (error instanceof DataError) throw new Refused(error.problem.code === "tooLarge" ? "tooLarge" : "unreadable");
    throw error instanceof InputError ? new Refused("unreadable") : error;
  }
}
