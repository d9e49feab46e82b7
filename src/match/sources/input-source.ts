// Where a board's inputs come from.

import { createBot } from "#extra/bot/index.ts";
import { ComputerPlayer } from "#extra/match/sources/computer-player.ts";
import { RecordedPlayer } from "#extra/match/sources/recorded-player.ts";
import type { Bot } from "../../model/bot.ts";
import type { Player } from "../../model/players.ts";
import type { Command } from "../../model/replay.ts";
import { toTimed } from "../../model/replay.ts";

/** The next command of a source that plays by itself, and when it is due. The screen moves a cursor towards it. */
export type Intention = Readonly<{ dueMs: number; command: Command }>;

/** A person's inputs arrive through `Match.submit`, whenever they come. */
type Person = Readonly<{ kind: "person"; intention: null }>;

export type InputSource = Person | ComputerPlayer | RecordedPlayer;

/** A resumed match passes the computer's saved state, and the number of steps that the seat has had. */
export function createSource(player: Player, botSeed: string, savedBot: Bot | null = null, stepsDone = 0): InputSource {
  switch (player.kind) {
    case "person":
    case "remote":
      return { kind: "person", intention: null };
    case "computer":
      return new ComputerPlayer(savedBot ?? createBot(player.rank, botSeed));
    case "recording":
      return new RecordedPlayer(toTimed(player.steps), stepsDone);
  }
}
