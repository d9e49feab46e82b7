// Games with goals: on a board whose faces are given, or dealt from a level that need not be in the campaign.

import { dealingFor, preparing } from "../../src/modes/dealing.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { levelPlan, levelRules, levelVeils } from "../../src/modes/level-maps.ts";
import { FACE_SYMBOLS, finish, GOAL_FACES } from "../../src/rules/index.ts";
import { custom, startSetup } from "./games.ts";

export const faceOf = (symbol) => FACE_SYMBOLS.indexOf(symbol);

/** In `board`, 4 to 6 are keys, 7 to 9 firecrackers, and the goals say which walls are lanterns and which ice is locks. */
export function withGoalsOn(board, goals, fields = {}, rules = {}) {
  const { setup } = custom(board, { time: "60", ...fields });
  const pictures = FACE_SYMBOLS.slice(0, 40) + GOAL_FACES.map((face) => FACE_SYMBOLS[face]).join("");
  return startSetup({ ...setup, pictures, rules: { ...setup.rules, ...rules, goals } });
}

/** The level's setup, and the dealer's solution of its first board. */
export function dealLevel(level, seed) {
  const request = levelRequest(level.number ?? 1, seed);
  const game = { ...gameInfo(request), plan: levelPlan(level), veils: levelVeils(level), rules: levelRules(level) };
  return { setup: finish(preparing(request, game)), solution: finish(dealingFor(game)).solution };
}

/** All five goals, with walls, ice, veils and a shift. */
export const EVERYTHING = {
  // biome-ignore format: a picture
  map: [
    "??a???##",
    "??x?A???",
    "?~??A?*?",
    "???x?a??",
    "?^?^???~",
  ],
  shift: "up",
  kinds: 6,
  time: 200,
  guests: 6,
  chain: 4,
};
