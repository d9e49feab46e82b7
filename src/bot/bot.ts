// Creates a bot, which is a simulated player, and advances it through a game.
import type { Bot } from "../model/bot.ts";
import type { PlayerInput } from "../model/inputs.ts";
import type { BoardView, HudView } from "../model/view.ts";
import { createRandom, linkRuleset, type Ruleset } from "../rules/index.ts";
import { paceInForm } from "./form.ts";
import { believedBoard, EMPTY_MEMORY, updateMemory } from "./memory.ts";
import { PACES } from "./paces.ts";
import { planTurn } from "./turn.ts";

export function createBot(pace: Bot["pace"], seed: string): Bot {
  return { pace, seed, turns: 0, memory: EMPTY_MEMORY, plan: [], revision: null, waitingSinceMs: 0 };
}

function replan(bot: Bot, view: BoardView, hud: HudView, nowMs: number, ruleset: Ruleset): Bot {
  const pace = typeof bot.pace === "number" ? paceInForm(bot.pace, bot.seed) : PACES[bot.pace];
  const random = createRandom(`${bot.seed} turn ${bot.turns}`);
  const memory = updateMemory(bot.memory, view, nowMs, pace, random);
  const { revision } = hud.status;
  // A person can't read tiles while they fly to new places, so the bot waits for them to land.
  const readyMs = nowMs + hud.clock.holdMs;
  const waitingSinceMs = revision === bot.revision ? bot.waitingSinceMs : readyMs;
  const board = believedBoard(memory, view);
  const plan = planTurn({ ruleset, board, view, hud, nowMs: readyMs, waitingSinceMs }, pace, random);
  return { ...bot, turns: bot.turns + 1, memory, plan, revision, waitingSinceMs };
}

/**
 * Returns the bot's next state, and the command that is due now, if there is one. After sending that command, call
 * this again. From then on it is enough to call it at `plan[0].atMs`, or when the board changes.
 */
export function stepBot(
  bot: Bot,
  view: BoardView,
  hud: HudView,
  nowMs: number,
  ruleset: Ruleset = linkRuleset,
): { bot: Bot; command: PlayerInput | null } {
  const { outcome, awaiting, revision } = hud.status;
  if (outcome !== "playing" || awaiting !== "nothing" || hud.combat.countdownMs > 0) return { bot, command: null };
  if (bot.plan.length === 0 || revision !== bot.revision)
    return { bot: replan(bot, view, hud, nowMs, ruleset), command: null };
  const [{ atMs, command }, ...plan] = bot.plan;
  if (atMs > nowMs) return { bot, command: null };
  // While a hand lock blocks its input, the bot keeps its plan and carries it out when the lock ends.
  const { lockMs } = hud.combat;
  if (lockMs > 0) {
    const delayed = bot.plan.map((step) => ({ ...step, atMs: step.atMs - atMs + nowMs + lockMs }));
    return { bot: { ...bot, plan: delayed }, command: null };
  }
  const waitingSinceMs = command.type === "use" ? nowMs : bot.waitingSinceMs;
  return { bot: { ...bot, plan, waitingSinceMs }, command };
}
