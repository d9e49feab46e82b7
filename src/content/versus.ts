// Versus: its board, its opponents and its rounds.
import type { PaceName } from "../model/bot.ts";
import type { Attack } from "../model/events.ts";
import type { BoardPlan, GameRequest } from "../model/game.ts";
import type { Settings } from "../model/records.ts";
import type { Opponent, Outcome, VersusRequest } from "../model/versus.ts";
import { rectangle } from "../rules/index.ts";

export const COUNTDOWN_MS = 3000;

export const VERSUS_PLAN: BoardPlan = { shape: rectangle(8, 10), ice: "", kinds: 16, time: 150, shift: "none" };

/** In the order that they are fired. */
export const ATTACK_NAMES: readonly Attack[] = ["obstacle", "blindfold", "handLock", "mirror"];

const PLAYERS: Readonly<Record<Opponent, PaceName | "person">> = {
  easy: "novice",
  normal: "regular",
  hard: "expert",
  human: "person",
};

export const OPPONENTS = Object.keys(PLAYERS) as readonly Opponent[];

export function firstRound(choice: Pick<VersusRequest, "opponent" | "seed"> & Partial<VersusRequest>): VersusRequest {
  return { mode: "versus", rounds: 1, past: [], attacks: true, duel: null, devices: null, ...choice };
}

export function chosenMatch({ opponent, rounds, devices }: Settings["versus"], seed: string): VersusRequest {
  return firstRound({ opponent, rounds, seed, devices: opponent === "human" ? devices : null });
}

/** Who plays each of a game's boards. */
export function lineupOf(request: GameRequest): (PaceName | "person")[] {
  if (request.mode === "versus") return ["person", PLAYERS[request.opponent]];
  return request.mode === "race" ? ["person", "person"] : ["person"];
}

export function isTwoPeople(request: GameRequest): boolean {
  return request.mode === "versus" && request.opponent === "human";
}

/** For each board that is played live: whether it has the longer combo window. */
export function relaxedSeats(request: GameRequest, { relaxed, versus }: Settings): boolean[] {
  if (request.mode !== "versus") return [relaxed];
  // With the short window, the first duels' slow rivals would hardly ever show their attacks.
  return [
    relaxed,
    request.opponent === "human" ? versus.relaxed : request.duel !== null && request.opponent === "easy",
  ];
}

/** The rounds that each player has won. */
export function winsOf(rounds: readonly Outcome[]): [number, number] {
  const count = (wanted: Outcome): number => rounds.filter((outcome) => outcome === wanted).length;
  return [count("won"), count("lost")];
}

/** The round after this one, or null if the match is decided. */
export function nextRound(request: GameRequest, outcome: Outcome): VersusRequest | null {
  if (request.mode !== "versus") return null;
  const past = [...request.past, outcome];
  const [own, rival] = winsOf(past);
  return Math.abs(own - rival) > request.rounds - past.length || past.length >= request.rounds
    ? null
    : { ...request, past };
}

/** Of the whole game, given that of its last round. */
export function matchOutcome(request: GameRequest, outcome: Outcome): Outcome {
  const [own, rival] = winsOf([...(request.mode === "versus" ? request.past : []), outcome]);
  return own > rival ? "won" : own < rival ? "lost" : "drawn";
}
