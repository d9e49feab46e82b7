// The bot is a simulated player. It sees only what a person sees, and plays by sending commands.
export type { PaceName } from "../model/bot.ts";
export { createBot, stepBot } from "./bot.ts";
export { PACE_NAMES, PACES } from "./paces.ts";
