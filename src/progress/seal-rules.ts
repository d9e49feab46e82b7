// What earns each seal. Raise the version of the summary's format after any change here, so that it is worked out again.
import type { SealName } from "../content/seals.ts";
import { outcomeFor } from "../model/placings.ts";
import { computerRank } from "../model/players.ts";
import type { Result } from "../model/records.ts";
import { levelPlace } from "./campaign.ts";
import { dailyParMs } from "./medals.ts";

type Goal = Readonly<{
  /** The mode that the album's button leads to, if the seal belongs to one. */
  mode?: string;
  goal: number;
}>;

/** A game that does not count gives false or nothing. */
type Skipped = false | null | undefined;

export type SealRule = Goal &
  Readonly<
    /** One game's figure must reach the goal or, with `time`, stay within it. */
    | { kind: "best" | "time"; figure(result: Result): number | Skipped }
    /** As many different things as the goal must be collected, over any number of games. */
    | { kind: "collection"; item(result: Result): string | number | Skipped }
    /** The Daily must be won on as many days in a row. */
    | { kind: "streak" }
  >;

function feat(holds: (result: Result) => unknown): SealRule {
  return { kind: "best", goal: 1, figure: (result) => (holds(result) ? 1 : null) };
}

function best(goal: number, figure: (result: Result) => number | Skipped): SealRule {
  return { kind: "best", goal, figure };
}

function collection(goal: number, item: (result: Result) => string | number | Skipped): SealRule {
  return { kind: "collection", goal, item };
}

/** Only the games of this mode count. */
function inMode(mode: string, rule: SealRule): SealRule {
  const only =
    <T>(read: (result: Result) => T) =>
    (result: Result): T | false =>
      result.mode === mode && read(result);
  if (rule.kind === "streak") return { ...rule, mode };
  return rule.kind === "collection"
    ? { ...rule, mode, item: only(rule.item) }
    : { ...rule, mode, figure: only(rule.figure) };
}

const A_WIN = feat(({ won }) => won);

/** A Classic board has this many pairs, and so has each of a Marathon's. */
const FULL_BOARD = 72;

/** 1:11, 2:22 and so on, in seconds. */
const TRIPLE_TIMES = [71, 142, 213, 284, 355];

export const SEAL_RULES: Readonly<Record<SealName, SealRule>> = {
  firstWin: A_WIN,
  longChain: best(25, ({ bestCombo }) => bestCombo),
  swift: inMode("classic", {
    kind: "time",
    goal: 120_000,
    figure: ({ won, level, rankedMs }) => won && level !== null && rankedMs,
  }),
  stars: inMode(
    "challenge",
    collection(15, ({ challenge }) => challenge?.stars === 3 && challenge.number),
  ),
  rush: inMode(
    "rush",
    best(45, ({ pairs }) => pairs),
  ),
  gold: inMode(
    "daily",
    collection(5, ({ won, date, rankedMs }) => won && date !== null && rankedMs <= dailyParMs(date) && date),
  ),
  // Each item adds to the ranked time, which is otherwise the time played, rounded down.
  unaided: inMode(
    "classic",
    feat(({ won, level, rankedMs, playedMs }) => won && level === "hard" && rankedMs <= playedMs),
  ),
  marathon: inMode(
    "marathon",
    best(5, ({ pairs }) => Math.floor(pairs / FULL_BOARD)),
  ),
  highRank: inMode(
    "versus",
    best(8, ({ won, versus }) => won && versus?.duel === null && computerRank(versus.opponent)),
  ),
  unbroken: inMode(
    "classic",
    best(FULL_BOARD, ({ bestCombo }) => bestCombo),
  ),

  streak: inMode("daily", { kind: "streak", goal: 7 }),
  pastDay: inMode(
    "daily",
    feat(({ won, late }) => won && late),
  ),
  riddles: inMode(
    "riddle",
    collection(10, ({ won, riddle }) => won && riddle),
  ),
  zen: inMode("zen", A_WIN),
  ownBoard: inMode("custom", A_WIN),
  shisen: inMode("shisen", A_WIN),
  push: inMode("push", A_WIN),
  company: inMode(
    "versus",
    feat(({ versus }) => versus?.opponent === "human" || versus?.opponent === "online"),
  ),
  hidden: inMode(
    "challenge",
    feat(({ won, challenge }) => won && challenge && levelPlace(challenge.number).hidden),
  ),
  everyMode: collection(8, ({ mode }) => mode),

  festival: best(30, ({ festivalPairs }) => festivalPairs),
  closeCall: feat(({ won, timeOut, leftMs }) => won && !timeOut && leftMs && leftMs < 5000),
  onePair: feat(({ won, pairsLeft }) => !won && pairsLeft === 1),
  overtime: feat(({ won, timeOut }) => won && timeOut),
  stroll: feat(({ won, pairs, bestCombo }) => won && pairs >= 30 && bestCombo <= 3),
  giant: inMode(
    "custom",
    best(200, ({ won, pairs }) => won && pairs),
  ),
  draw: inMode(
    "versus",
    feat(({ versus, pairs }) => versus && pairs > 0 && outcomeFor(versus.placings, 0) === "drawn"),
  ),
  crowd: inMode(
    "versus",
    feat(({ won, versus }) => won && versus?.placings.length === 6),
  ),
  ghost: feat(({ won, versus }) => won && versus?.opponent === "ghost"),
  triple: feat(({ won, rankedMs }) => won && TRIPLE_TIMES.includes(Math.floor(rankedMs / 1000))),
};
