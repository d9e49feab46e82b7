// What a game between two boards adds to a game on one.
import type { Cell } from "../rules/index.ts";
import type { Attack } from "./events.ts";

/** The computer at one of three strengths, or a second person. */
export type Opponent = "easy" | "normal" | "hard" | "human";

/** As the first player sees it. */
export type Outcome = "won" | "lost" | "drawn";

export type Device = "mouse" | "touch" | "leftKeys" | "rightKeys" | "gamepad";

/** One round. */
export type VersusRequest = Readonly<{
  mode: "versus";
  opponent: Opponent;
  seed: string;
  rounds: 1 | 3;
  /** The rounds before this one. */
  past: readonly Outcome[];
  attacks: boolean;
  /** Its number, for a duel of the campaign. */
  duel: number | null;
  /** What each of two people plays with. null where they have not chosen, as from a link. */
  devices: readonly [Device, Device] | null;
}>;

/** An attack as it was sent. An obstacle brings its `pairs`, so that a replay never has to draw them. */
export type Strike = Readonly<{
  attack: Attack;
  pairs: readonly Readonly<{ face: string; cells: readonly [Cell, Cell] }>[];
}>;

/** A strike on its way: it lands after `leftMs`, unless `parry` more pairs go first. */
export type Threat = Strike & Readonly<{ leftMs: number; parry: number }>;

/** Each `…Ms` is the time left of that state. `immuneMs` runs until the next attack may land. */
export type CombatState = {
  countdownMs: number;
  fired: number;
  threat: Threat | null;
  immuneMs: number;
  blindMs: number;
  lockMs: number;
};
