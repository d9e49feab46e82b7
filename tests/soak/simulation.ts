// A seeded monkey that sends commands to the simulation, in every mode, and checks the world after each.

import assert from "node:assert/strict";
import { DUELS } from "../../src/content/campaign/duels.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { RIDDLES } from "../../src/content/riddles.ts";
import { SHAPES } from "../../src/content/shapes.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { outcomeOf } from "../../src/match/standings.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { DIFFICULTIES } from "../../src/model/game.ts";
import { OPPONENTS, peopleSeats } from "../../src/model/players.ts";
import { chosenMatch, duelRequest } from "../../src/modes/descriptors/versus.ts";
import { readPlan } from "../../src/modes/plans.ts";
import { createRandom, findLinks, pick, placesByFace, SHIFT_NAMES } from "../../src/rules/index.ts";
import { act, boardIn, seatIn, throughJson } from "../support/games.ts";
import { matchOf, reloaded, snapshotsOf } from "../support/matches.ts";

/** A game that the monkey has not finished by then is given up. */
const MOST_COMMANDS_A_GAME = 700;

function walledBoard(random) {
  const [rows, cols] = [2 + random(7), 2 + random(9)];
  const cells = Array.from({ length: rows * cols - 2 }, () => pick([..."????#."], random));
  const odd = cells.filter((cell) => cell === "?").length % 2 === 1;
  const text = `??${cells.join("").replace(odd ? "?" : "!", ".")}`;
  return text.match(new RegExp(`.{${cols}}`, "g")).join("/");
}

function planOf(random) {
  const outline = random(2) === 0 ? { board: walledBoard(random) } : { shape: pick(Object.keys(SHAPES), random) };
  return readPlan({ ...outline, shift: pick(SHIFT_NAMES, random), time: pick(["0", "20", "200"], random) });
}

const REQUESTS = {
  classic: (random, seed) => ({ mode: "classic", level: pick(DIFFICULTIES, random), seed, practice: false }),
  custom: (random, seed) => ({ mode: "custom", plan: planOf(random), seed }),
  zen: (random, seed) => ({ mode: "zen", plan: planOf(random), seed }),
  daily: (random) => ({ mode: "daily", date: `2027-01-${10 + random(20)}` }),
  marathon: (_, seed) => ({ mode: "marathon", seed }),
  challenge: (random, seed) => ({ mode: "challenge", number: pick(CAMPAIGN, random).number, seed }),
  riddle: (random) => ({ mode: "riddle", number: 1 + random(RIDDLES.length) }),
  versus: (random, seed) =>
    chosenMatch({ opponent: pick(OPPONENTS, random), rivals: 1 + random(5), rounds: 1, devices: null }, seed),
  duel: (random, seed) => duelRequest(pick(DUELS, random).number, seed),
  race: (random, _, replays) => raceAgainst(pick(replays, random)),
};

export const SOAKED_MODES = Object.keys(REQUESTS);

function actionOf(random, { rows, cols }, sloth) {
  const cell = { row: random(rows + 2) - 1, col: random(cols + 2) - 1 };
  const move = { type: "move", choice: random(50) };
  const pause = { type: "wait", ms: sloth * pick([10, 150, 600, 2000, 4000], random) };
  const rare = [
    { type: "spot", cell },
    { type: "undo" },
    { type: "aim", target: null },
    { type: "redo" },
    { type: "relax", on: random(2) === 0 },
    { type: "use", item: pick(["hint", "shuffle", "bomb", "hourglass"], random) },
  ];
  return pick([move, move, pause, { type: "press", cell }, { type: "answer" }, pick(rare, random)], random);
}

function inspect(simulation) {
  const board = boardIn(simulation);
  const { outcome, awaiting, freeLink } = simulation.hud().status;
  assert(
    placesByFace(board).every((places) => places.length % 2 === 0),
    "a face has an odd count",
  );
  const waitsForPlayer = outcome === "playing" && awaiting === "nothing" && !freeLink && !simulation.hud().stuck;
  assert(!waitsForPlayer || findLinks(board).length > 0, "the board is stuck");
}

function assertReplays(match) {
  const replay = throughJson(REPLAY, match.replay());
  const playback = new Playback(replay);
  playback.playTo(Math.max(...match.boards.map(({ nowMs }) => nowMs)));
  const timeless = (match) => snapshotsOf(match).map(({ nowMs: _, ...state }) => state);
  assert.deepEqual(timeless(playback), timeless(match), "the replay differs from its game");
  const { ok, reason } = verifyReplay(stamp(REPLAY, replay));
  assert(ok, `the replay does not verify: ${reason}`);
  return replay;
}

/** Throws at the first fault. Returns how many commands were sent, and how the games of each mode ended. */
export function soakSimulation(seed, commands) {
  const random = createRandom(seed);
  const endings = Object.fromEntries(SOAKED_MODES.map((mode) => [mode, { won: 0, lost: 0, drawn: 0, left: 0 }]));
  const replays = [];
  let sent = 0;
  for (let game = 0; sent < commands || game < SOAKED_MODES.length; game++) {
    const mode = SOAKED_MODES[game % SOAKED_MODES.length];
    let match = matchOf(REQUESTS[mode](random, `${seed} ${game}`, replays));
    const sloth = pick([1, 1, 4, 12], random);
    const limit = sent + MOST_COMMANDS_A_GAME;
    while (!match.over && sent < limit) {
      const seat = seatIn(match, pick(peopleSeats(match.sources), random));
      const { send } = seat;
      seat.send = (command) => {
        sent++;
        return send(command);
      };
      act(seat, actionOf(random, seat.view(), sloth));
      match.boards.forEach(inspect);
      if (random(60) === 0) match = reloaded(match);
    }
    endings[mode][outcomeOf(match.boards, 0) ?? "left"]++;
    replays[game % 20] = assertReplays(match);
  }
  return { sent, endings };
}
