// Games with goals: on a board whose faces are given, or dealt from a level that need not be in the campaign.

import { dealingFor, preparing } from "../../src/modes/dealing.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { levelPlan, levelRules, levelVeils } from "../../src/modes/level-maps.ts";
import { cellAt, FACE_SYMBOLS, finish, GOAL_FACES, solve } from "../../src/rules/index.ts";
import { answer, custom, link, startSetup, typesOf } from "./games.ts";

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

function solverMoves(match) {
  const { board, shift, ruleset } = match.board.position();
  const verdict = finish(solve(board, shift, undefined, ruleset));
  if (verdict.kind !== "clearable") throw new Error(`After new tiles, the solver says “${verdict.kind}”.`);
  return verdict.moves.map((pair) => pair.map((place) => cellAt(board, place)));
}

/**
 * Plays the dealer's solution, and the solver's after tiles were added.
 * `seen` holds the types of all the events, and `played` the moves.
 */
export function clearLevel(level, seed) {
  const { setup, solution } = dealLevel(level, seed);
  const match = startSetup(setup);
  const turned = ({ row, col }) => ({ row: level.map.length - 1 - row, col: level.map[0].length - 1 - col });
  const [seen, played] = [[], []];
  let moves = solution;
  while (moves.length > 0 && match.board.playing) {
    const [from, to] = moves.shift();
    const types = typesOf([...link(match, from.row, from.col, to.row, to.col), ...answer(match)]);
    seen.push(...types);
    played.push([from, to]);
    if (types.includes("boardTurned")) moves = moves.map((pair) => pair.map(turned));
    if (types.includes("stageBegan")) moves = solverMoves(match);
  }
  return { match, seen, played };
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
