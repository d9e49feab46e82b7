// The simulated player's state, and the step that moves it on.
import type { Bot, PaceName } from "../model/bot.ts";
import type { Command } from "../model/commands.ts";
import type { BoardView, HudView } from "../model/view.ts";
import { createRandom, linkRuleset, type Ruleset } from "../rules/index.ts";
import { BLANK_MEMORY, believedBoard, look } from "./memory.ts";
import { PACES } from "./paces.ts";
import { planTurn } from "./turn.ts";

export function createBot(pace: PaceName, seed: string): Bot {
  return { pace, seed, turns: 0, memory: BLANK_MEMORY, plan: [], revision: null, waitingSinceMs: 0 };
}

function think(bot: Bot, view: BoardView, hud: HudView, nowMs: number, ruleset: Ruleset): Bot {
  const pace = PACES[bot.pace];
  const random = createRandom(`${bot.seed} turn ${bot.turns}`);
  const memory = look(bot.memory, view, nowMs, pace, random);
  const { revision } = hud.status;
  // Nobody can read tiles in flight.
  const readyMs = nowMs + hud.clock.holdMs;
  const waitingSinceMs = revision === bot.revision ? bot.waitingSinceMs : readyMs;
  const board = believedBoard(memory, view);
  const plan = planTurn({ ruleset, board, view, hud, nowMs: readyMs, waitingSinceMs }, pace, random);
  return { ...bot, turns: bot.turns + 1, memory, plan, revision, waitingSinceMs };
}

/**
 * Gives the command that is due, if one is. Step it again after sending that, and then on every frame or
 * only at `plan[0].atMs`: while the board stays as it is, the steps between change nothing.
 */
export function stepBot(
  bot: Bot,
  view: BoardView,
  hud: HudView,
  nowMs: number,
  ruleset: Ruleset = linkRuleset,
): { bot: Bot; command: Command | null } {
  const { outcome, awaiting, revision } = hud.status;
  if (outcome !== "playing" || awaiting !== "nothing" || hud.combat.countdownMs > 0) return { bot, command: null };
  if (bot.plan.length === 0 || revision !== bot.revision)
    return { bot: think(bot, view, hud, nowMs, ruleset), command: null };
  const [{ atMs, command }, ...plan] = bot.plan;
  if (atMs > nowMs) return { bot, command: null };
  // Under a hand lock it goes on looking, as a person would, and presses when it can.
  const { lockMs } = hud.combat;
  if (lockMs > 0) {
    const delayed = bot.plan.map((step) => ({ ...step, atMs: step.atMs - atMs + nowMs + lockMs }));
    return { bot: { ...bot, plan: delayed }, command: null };
  }
  const waitingSinceMs = command.type === "use" ? nowMs : bot.waitingSinceMs;
  return { bot: { ...bot, plan, waitingSinceMs }, command };
}
