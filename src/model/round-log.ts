// A round that a server referees. Each board is a list of commands with their game times, and whoever has that list
// has the board.
import type { Setup } from "./game.ts";
import type { BoardInput } from "./inputs.ts";
import type { Command } from "./replay.ts";
import type { Ruling } from "./rulings.ts";

/** The server takes a time stamp that lags its own clock by at most this, and moves an older one forward. */
export const MOST_LAG_MS = 1200;

/**
 * A ruling on its way to a person's board. Their browser applies it when it arrives and says when that was, so that
 * it never has to take back a press. `index` counts the offers to that board.
 */
export type Offer = Readonly<{ index: number; ruling: Ruling }>;

export type OnlineInput = Exclude<BoardInput, { type: "relax" | "resign" }>;

/** What a player's browser has done to its board. `number` rises with each, so that none is taken twice. */
export type ClientEntry = Readonly<{
  number: number;
  atMs: number;
  input: OnlineInput | { type: "take"; offer: number };
}>;

/** It is a list to keep messages small. `number` is that of the client's entry, or 0 for a step of the server's own. */
export type LogStep = readonly [seat: number, atMs: number, number: number, command: Command];

/**
 * `nowMs` is the server's game time. No later step of any board will be stamped before `settledMs`.
 * `closesMs` is when the boards that are still in play will be stopped.
 */
export type RoundProgress = Readonly<{
  steps: readonly LogStep[];
  nowMs: number;
  settledMs: number;
  closesMs: number | null;
}>;

export type RoundLog = RoundProgress & Readonly<{ setup: Setup }>;
