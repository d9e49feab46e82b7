// The attacks that players send each other, and what a board keeps of them.
import type { Cell } from "../rules/index.ts";

/** In the order in which Versus fires them. */
export const ATTACK_NAMES = ["obstacle", "blindfold", "handLock", "mirror"] as const;
export type Attack = (typeof ATTACK_NAMES)[number];

/** How long an attack is announced before it lands. */
export const WARNING_MS = 2000;

/** An attack as the referee sends it to a board. */
export type Strike = Readonly<{
  attack: Attack;
  /** The attacker's seat. It is null on a ghost's board, whose attacker is not in the match. */
  from: number | null;
  /** The tiles that an obstacle adds. They are recorded, so that watching a replay needs no random draw. */
  pairs: readonly Readonly<{ face: string; cells: readonly [Cell, Cell] }>[];
}>;

/** A strike on its way. It lands after `leftMs`, unless the player first removes `parry` more pairs. */
export type Threat = Strike & Readonly<{ leftMs: number; parry: number }>;

/** Each field that ends in `Ms` is the time left of that state. */
export type CombatState = {
  countdownMs: number;
  /** How many attacks this player has fired, which decides the kind of the next one. */
  fired: number;
  /** The seat that this player has aimed at, or null to attack the leader. */
  aim: number | null;
  threat: Threat | null;
  /** Until this has run out, no further attack can land. */
  immuneMs: number;
  blindMs: number;
  lockMs: number;
};

/** Whether an attack fired now would come to nothing, because it would land too soon after another. */
export function isShielded({ threat, immuneMs }: CombatState): boolean {
  return threat !== null || immuneMs > WARNING_MS;
}

/** The attack that holds a board, or else the one that threatens it. */
export function attackOn({ threat, lockMs, blindMs }: CombatState): Attack | undefined {
  return lockMs > 0 ? "handLock" : blindMs > 0 ? "blindfold" : threat?.attack;
}
