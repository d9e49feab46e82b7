// What the referee can do to a board. Only the referee creates these; a replay keeps them, so that it can be watched.

import type { Cell, MoveEnds } from "../rules/index.ts";
import type { Strike } from "./combat.ts";
import type { PlayerInput } from "./inputs.ts";
import type { Overtime } from "./overtime.ts";

/** The answer that a board was waiting for. It is dropped if the board is no longer at that `revision`. */
export type Answer =
  ({ type: "hint"; revision: number } & MoveEnds) | { type: "reshuffle" | "stage"; board: string; revision: number };

export type Ruling =
  | Answer
  /** Another player's attack, which the board first announces and later suffers. */
  | ({ type: "attack" } & Strike)
  /** Takes these pairs off a weaker player's board, one after the other, before an online round starts. */
  | { type: "headStart"; pairs: readonly (readonly [Cell, Cell])[] }
  /** Stops the board, because the match has ended on another one. */
  | { type: "halt" }
  /** Lets a board whose time has run out go on. */
  | ({ type: "overtime" } & Overtime);

const RULING_TYPES: Readonly<Record<Ruling["type"], true>> = {
  hint: true,
  reshuffle: true,
  stage: true,
  attack: true,
  headStart: true,
  halt: true,
  overtime: true,
};

export function isRuling(command: PlayerInput | Ruling): command is Ruling {
  return command.type in RULING_TYPES;
}

/** Whether a board asked for this ruling, rather than receiving it from another board. */
export function isAnswer(ruling: Ruling): ruling is Answer {
  return "revision" in ruling;
}
