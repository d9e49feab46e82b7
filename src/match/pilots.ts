// What plays a board in place of a person: the computer, or a recorded game.
import { stepBot } from "../bot/index.ts";
import type { Bot } from "../model/bot.ts";
import type { Command, Step } from "../model/commands.ts";
import type { BoardView } from "../model/view.ts";
import type { Match } from "./match.ts";
import { Script } from "./script.ts";

/** Its next command and when that is due, as far as it knows. */
export type Intention = Readonly<{ dueMs: number; upcoming: Command | undefined }>;

export type Pilot = Intention & {
  /** The command that is due now. Ask again until there is none. */
  next(match: Match): Command | null;
};

/** A saved game has no veil halfway down, so the computer does without that last look, and resumes exactly. */
function withoutGlimpses(view: BoardView): BoardView {
  const tiles = view.tiles.map((tile) => (tile.veiled && tile.selectedAtMs === null ? { ...tile, face: null } : tile));
  return { ...view, tiles };
}

export class Computer implements Pilot {
  bot: Bot;

  constructor(bot: Bot) {
    this.bot = bot;
  }

  get dueMs(): number {
    return this.bot.plan.at(0)?.atMs ?? Infinity;
  }

  get upcoming(): Command | undefined {
    return this.bot.plan.at(0)?.command;
  }

  next(match: Match): Command | null {
    const hud = match.hud();
    if (hud.status.revision === this.bot.revision && match.nowMs < this.dueMs && this.upcoming) return null;
    const { bot, command } = stepBot(this.bot, withoutGlimpses(match.view()), hud, match.nowMs);
    this.bot = bot;
    return command;
  }
}

export class Ghost extends Script implements Pilot {
  /** `played` is how many of the steps a resumed game has had. */
  constructor(steps: readonly Step[], played: number) {
    super(steps);
    for (let step = 0; step < Math.min(played, steps.length); step++) this.take();
  }

  next(match: Match): Command | null {
    return this.dueMs <= match.nowMs ? this.take() : null;
  }
}
