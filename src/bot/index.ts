// The simulated player: it sees what a person sees, and answers with commands.
export type { PaceName } from "../model/bot.ts";
export { createBot, stepBot } from "./bot.ts";
export { PACE_NAMES, PACES } from "./paces.ts";
