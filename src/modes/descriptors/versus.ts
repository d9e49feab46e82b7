// Versus: equal boards race, against up to five computer players or a second person. The campaign's duels are here too.

import * as v from "valibot";
import type { Duel } from "../../content/campaign/duels.ts";
import { DUELS } from "../../content/campaign/duels.ts";
import { COUNTDOWN_MS, USUAL_RULES } from "../../content/rules.ts";
import { ATTACK_NAMES } from "../../model/combat.ts";
import type { BoardPlan, Rules } from "../../model/game.ts";
import type { Placing } from "../../model/placings.ts";
import { overallPlacings, roundsWon } from "../../model/placings.ts";
import type { Opponent, Player } from "../../model/players.ts";
import { MAX_PLAYERS, OPPONENTS, PERSON } from "../../model/players.ts";
import { DIFFICULTY_RANKS, rankOf } from "../../model/ranks.ts";
import type { Settings } from "../../model/records.ts";
import {
  devicesSchema,
  listOf,
  oneTo,
  opponentSchema,
  placingsSchema,
  rivalsSchema,
  roundsSchema,
  seedSchema,
} from "../../model/schemas/basics.ts";
import type { DuelProgress } from "../../progress/campaign.ts";
import { duelProgress } from "../../progress/campaign.ts";
import type { Summary } from "../../progress/summary.ts";
import { MAX_SEED_LENGTH, oneOf, rectangle, wholeNumber } from "../../rules/index.ts";
import type { GameInfo, LinkContext, Mode } from "../mode.ts";

export const VERSUS_PLAN: BoardPlan = { shape: rectangle(8, 10), ice: "", kinds: 16, time: 150, shift: "none" };

export const VERSUS_RULES: Partial<Rules> = {
  stock: { ...USUAL_RULES.stock, hint: 2, shuffle: 1 },
  countdownMs: COUNTDOWN_MS,
  festival: "none",
};

/** A request is for one round. */
const requestSchema = v.object({
  mode: v.literal("versus"),
  opponent: opponentSchema,
  /** How many computer players there are. A second person always plays alone. */
  rivals: v.optional(rivalsSchema, 1),
  seed: seedSchema,
  rounds: roundsSchema,
  /** The placings of the rounds before this one. */
  past: listOf(placingsSchema, 2),
  attacks: v.boolean(),
  duel: v.nullable(oneTo(DUELS.length)),
  devices: v.nullable(devicesSchema),
});

export type VersusRequest = v.InferOutput<typeof requestSchema>;

export function firstRound(choice: Pick<VersusRequest, "opponent" | "seed"> & Partial<VersusRequest>): VersusRequest {
  return { mode: "versus", rivals: 1, rounds: 1, past: [], attacks: true, duel: null, devices: null, ...choice };
}

export function duelRequest(number: number, seed: string): VersusRequest {
  return firstRound({ opponent: DUELS[number - 1].rank, seed, duel: number });
}

/** The match that the form of Versus asks for. */
export function chosenMatch({ opponent, rivals, rounds, devices }: Settings["versus"], seed: string): VersusRequest {
  return firstRound({ opponent, rounds, seed, ...(opponent === "human" ? { devices } : { rivals }) });
}

function opponentNamed(text: string): Opponent {
  const names = OPPONENTS.map(String);
  // A Chinese keyboard may type full-width digits.
  return OPPONENTS[names.indexOf(oneOf("opponent", text.normalize("NFKC"), names))];
}

function fromLink({ query, seed }: LinkContext): VersusRequest {
  const duel = query.get("duel");
  if (duel) return duelRequest(wholeNumber("duel", duel, 1, DUELS.length), seed);
  const opponent = opponentNamed(query.get("opponent") || "normal");
  const rivals = wholeNumber("rivals", query.get("rivals") || "1", 1, MAX_PLAYERS - 1);
  const rounds = oneOf("rounds", query.get("rounds") || "1", ["1", "3"]) === "3" ? 3 : 1;
  return chosenMatch({ opponent, rivals, rounds, devices: null, relaxed: false }, seed);
}

function playersOf({ opponent, rivals, duel }: VersusRequest): Player[] {
  if (opponent === "human") return [PERSON, PERSON];
  const rank = rankOf(opponent);
  // With the short combo window, the slow rivals of the first duels would hardly ever show their attacks.
  const computer: Player = { kind: "computer", rank, relaxed: duel !== null && rank <= DIFFICULTY_RANKS.easy };
  return [PERSON, ...new Array<Player>(rivals).fill(computer)];
}

/** A match is decided after its last round, or as soon as nobody can catch up with the leader. */
function nextRound(request: VersusRequest, placings: readonly Placing[]): VersusRequest | null {
  const past = [...request.past, placings];
  const roundsLeft = request.rounds - past.length;
  const [leader, second] = overallPlacings(past).map(({ seat }) => roundsWon(past, seat));
  return roundsLeft <= 0 || leader - second > roundsLeft ? null : { ...request, past };
}

/** What a duel of the campaign changes in an ordinary match. */
function duelParts(duel: Duel, attacks: boolean): Partial<GameInfo<VersusRequest>> {
  const { number, rows, cols, kinds } = duel;
  const progressIn = (summary: Summary): DuelProgress => duelProgress(summary.highlights)[number - 1];
  return {
    plan: { ...VERSUS_PLAN, shape: rectangle(rows, cols), kinds },
    rules: { ...VERSUS_RULES, attacks: attacks ? duel.attacks : [] },
    link: { mode: "versus", duel: String(number) },
    duel,
    remembers: { lastMode: "challenge" },
    lockedBecause: (summary) => (progressIn(summary).open ? null : { code: "duelClosed", number }),
    lessonFor: (summary) => (attacks && !progressIn(summary).won ? (duel.lesson ?? null) : null),
  };
}

export const versus: Mode<VersusRequest> = {
  name: "versus",
  requestSchema,
  card: {
    setupPage: { name: "versus" },
  },
  fromLink,
  fromMenu: ({ settings, seed }) => chosenMatch(settings.versus, seed),
  describe(request) {
    const { mode, opponent, rivals, seed, rounds, past, attacks, duel, devices } = request;
    return {
      plan: VERSUS_PLAN,
      // Each round has a deal of its own.
      seed: past.length === 0 ? seed : `${past.length} ${seed}`.slice(0, MAX_SEED_LENGTH),
      rules: { ...VERSUS_RULES, attacks: attacks ? ATTACK_NAMES : [] },
      players: playersOf(request),
      devices,
      music: "versus",
      link: { mode, opponent: String(opponent), ...(rivals > 1 && { rivals: String(rivals) }) },
      opponent,
      series: rounds > 1 ? { rounds, past } : null,
      withSettings: (settings) => ({ ...request, attacks: settings.attacks }),
      restarted: (newSeed) => ({ ...request, seed: newSeed, past: [] }),
      nextRound: (placings) => nextRound(request, placings),
      ...(duel !== null && duelParts(DUELS[duel - 1], attacks)),
    };
  },
};
