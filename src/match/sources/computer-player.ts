// The simulated player as the source of a board's inputs.

import { stepBot } from "../../bot/index.ts";
import type { Bot } from "../../model/bot.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import type { BoardView } from "../../model/view.ts";
import type { BoardSimulation } from "../board/board-simulation.ts";

/**
 * A veil takes a moment to fall, and a save does not hold that moment. The computer does without this last look
 * at a face, so that it plays the same after a reload.
 */
function withoutGlimpses(view: BoardView): BoardView {
  const tiles = view.tiles.map((tile) => (tile.veiled && tile.selectedAtMs === null ? { ...tile, face: null } : tile));
  return { ...view, tiles };
}

export class ComputerPlayer {
  readonly kind = "computer";
  bot: Bot;

  constructor(bot: Bot) {
    this.bot = bot;
  }

  get intention(): Readonly<{ dueMs: number; command: PlayerInput }> | null {
    const next = this.bot.plan.at(0);
    return next ? { dueMs: next.atMs, command: next.command } : null;
  }

  /** The input that is due now, if any. Ask again after applying it. */
  nextInput(board: BoardSimulation): PlayerInput | null {
    // Building a view is costly, and is not needed while the plan stands and its time has not come.
    const waiting = board.status.revision === this.bot.revision && board.nowMs < (this.intention?.dueMs ?? 0);
    if (waiting) return null;
    const { bot, command } = stepBot(this.bot, withoutGlimpses(board.view()), board.hud(), board.nowMs, board.ruleset);
    this.bot = bot;
    return command;
  }
}
