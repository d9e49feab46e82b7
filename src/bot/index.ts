// The simulated player: it sees what a person sees, and answers with commands.
export { type Bot, createBot, stepBot } from "./bot.ts";
export { PACE_NAMES, PACES, type PaceName } from "./paces.ts";
export type { TimedCommand } from "./turn.ts";
