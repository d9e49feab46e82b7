// Lets a simulated player play a whole game through the real match, as fast as the machine allows.

import { createBot, type PaceName, stepBot } from "../../src/bot/index.ts";
import type { CampaignLevel } from "../../src/content/campaign/level.ts";
import { Match } from "../../src/match/match.ts";
import type { LevelPace, RequestOptions, Setup } from "../../src/model/game.ts";
import type { HudView } from "../../src/model/view.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { starsEarned } from "../../src/progress/campaign.ts";
import { finish } from "../../src/rules/index.ts";

/** `longestChain` makes it wait for the gauge to run out rather than raise a combo above that count. */
export type Player = Readonly<{ pace: PaceName; longestChain?: number }>;

/** `pairTimesMs` holds the time that each pair took, since the one before it. `leastLeftMs` is the clock at its lowest. */
export type Game = Readonly<{ hud: HudView; pairTimesMs: number[]; leastLeftMs: number }>;

type LevelOptions = RequestOptions & Readonly<{ pace?: LevelPace }>;

/** It never chains, and so even sits a Festival out. */
export const BEGINNER: Player = { pace: "beginner", longestChain: 1 };

/** The first star needs no combo above 3, and this player proves it. */
export const STEADY: Player = { pace: "regular", longestChain: 3 };

/** How often a player that holds back looks at the gauge. */
const WAIT_MS = 100;

export function levelSetup(number: number, seed: string, { pace, ...options }: LevelOptions = {}): Setup {
  return finish(preparing({ ...levelRequest(number, seed, pace), ...options }));
}

export function simulate(setup: Setup, { pace, longestChain = Infinity }: Player): Game {
  const match = Match.start(setup);
  const [board] = match.boards;
  const pairTimesMs: number[] = [];
  let bot = createBot(pace, setup.seed);
  let [nowMs, lastPairMs] = [0, 0];
  let leastLeftMs = Infinity;
  if (gameInfo(setup.request).pace === "leisurely") match.submit(0, { type: "relax", on: true });
  for (let hud = board.hud(); hud.status.outcome === "playing"; hud = board.hud()) {
    leastLeftMs = Math.min(leastLeftMs, hud.clock.leftMs ?? Infinity);
    if (hud.status.awaiting !== "nothing") {
      match.answer(0);
      continue;
    }
    // It holds back only the press that would complete a pair, and searches meanwhile.
    const holdsBack = bot.plan.length === 1 && hud.combo.count >= longestChain;
    const step = holdsBack ? { bot, command: null } : stepBot(bot, board.view(), hud, nowMs);
    bot = step.bot;
    if (!step.command) {
      nowMs = Math.max(bot.plan[0].atMs, holdsBack ? nowMs + WAIT_MS : nowMs);
      match.advanceTo(nowMs);
    } else if (match.submit(0, step.command).some(({ type }) => type === "pairRemoved")) {
      pairTimesMs.push(nowMs - lastPairMs);
      lastPairMs = nowMs;
    }
  }
  return { hud: board.hud(), pairTimesMs, leastLeftMs };
}

/** The stars that a game earns; none unless it was won. */
export function playLevel(level: CampaignLevel, seed: string, player: Player, options: LevelOptions = {}): number {
  const { hud } = simulate(levelSetup(level.number, seed, options), player);
  return hud.status.outcome === "won" ? starsEarned(level, hud.tally.score, options.pace ?? "standard", false) : 0;
}
