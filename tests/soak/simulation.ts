// A seeded monkey that sends commands to the simulation, in every mode, and checks the world after each.
import assert from "node:assert/strict";
import { DUELS, duelRequest } from "../../src/content/campaign/duels.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { LEVEL_NAMES } from "../../src/content/modes.ts";
import { readPlan } from "../../src/content/plans.ts";
import { SHAPES } from "../../src/content/shapes.ts";
import { COUNTDOWN_MS, firstRound, OPPONENTS } from "../../src/content/versus.ts";
import { Contest } from "../../src/match/contest.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { createRandom, findLinks, pick, placesByFace, SHIFT_NAMES } from "../../src/rules/index.ts";
import { REPLAY, SAVE } from "../../src/storage/formats.ts";
import { contestOf, seatIn } from "../support/contests.ts";
import { act, boardIn, throughJson } from "../support/games.ts";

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
  classic: (random, seed) => ({ mode: "classic", level: pick(LEVEL_NAMES, random), seed, practice: false }),
  custom: (random, seed) => ({ mode: "custom", plan: planOf(random), seed }),
  zen: (random, seed) => ({ mode: "zen", plan: planOf(random), seed }),
  daily: (random) => ({ mode: "daily", date: `2027-01-${10 + random(20)}` }),
  marathon: (_, seed) => ({ mode: "marathon", seed }),
  challenge: (random, seed) => ({ mode: "challenge", number: pick(CAMPAIGN, random).number, seed }),
  versus: (random, seed) => firstRound({ opponent: pick(OPPONENTS, random), seed }),
  duel: (random, seed) => duelRequest(pick(DUELS, random).number, seed),
  race: (random, _, replays) => raceAgainst(pick(replays, random), COUNTDOWN_MS),
};

export const SOAKED_MODES = Object.keys(REQUESTS);

function actionOf(random, { rows, cols }, sloth) {
  const cell = { row: random(rows + 2) - 1, col: random(cols + 2) - 1 };
  const move = { type: "move", choice: random(50) };
  const pause = { type: "wait", ms: sloth * pick([10, 150, 600, 2000, 4000], random) };
  const rare = [
    { type: "spot", cell },
    { type: "undo" },
    { type: "redo" },
    { type: "relax", on: random(2) === 0 },
    { type: "use", item: pick(["hint", "shuffle", "bomb", "hourglass"], random) },
  ];
  return pick([move, move, pause, { type: "press", cell }, { type: "answer" }, pick(rare, random)], random);
}

function inspect(match) {
  const board = boardIn(match);
  const { outcome, awaiting, freeLink } = match.hud().status;
  assert(
    placesByFace(board).every((places) => places.length % 2 === 0),
    "a face has an odd count",
  );
  const waitsForPlayer = outcome === "playing" && awaiting === "nothing" && !freeLink;
  assert(!waitsForPlayer || findLinks(board).length > 0, "the board is stuck");
}

function assertReplays(contest) {
  const replay = throughJson(REPLAY, contest.replay());
  for (const [seat, match] of contest.matches.entries()) {
    const playback = new Playback(seat === 0 ? replay : { setup: replay.setup, ...replay.rival });
    playback.playTo(match.nowMs);
    assert.deepEqual(playback.match.snapshot(), match.snapshot(), "the replay differs from its game");
  }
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
    let contest = contestOf(REQUESTS[mode](random, `${seed} ${game}`, replays));
    const sloth = pick([1, 1, 4, 12], random);
    const limit = sent + MOST_COMMANDS_A_GAME;
    while (!contest.outcome && sent < limit) {
      const seat = seatIn(contest, contest.pilots[1] === null ? random(2) : 0);
      const { send } = seat;
      seat.send = (command) => {
        sent++;
        return send(command);
      };
      act(seat, actionOf(random, seat.view(), sloth));
      for (const match of contest.matches) inspect(match);
      if (!contest.outcome && random(60) === 0)
        contest = Contest.resume(throughJson(SAVE, { id: "game", at: 0, ...contest.progress() }));
    }
    endings[mode][contest.outcome ?? "left"]++;
    replays[game % 20] = assertReplays(contest);
  }
  return { sent, endings };
}
