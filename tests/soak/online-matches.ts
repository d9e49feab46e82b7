// Whole matches of simulated players over a bad network, checked for agreement, and the fairness of distance.
import assert from "node:assert/strict";
import { open, stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { Playback } from "../../src/match/playback.ts";
import { standingsOf } from "../../src/match/standings.ts";
import { ROOM_BOARDS } from "../../src/model/room.ts";
import { pick } from "../../src/rules/index.ts";
import { Network, startMatch } from "../support/network.ts";

const LONGEST_MATCH_MS = 400_000;

/** Boards run on at their own times after the end, and each screen numbers the seats from its own. */
function finalState(board) {
  const { nowMs: _now, combat, ...state } = board.snapshot();
  return { ...state, endedMs: board.endedMs, combat: { ...combat, aim: null } };
}

const bySeat = (placings) => [...placings].sort((first, second) => first.seat - second.seat);

function assertAgreement(network, browser) {
  const { boards } = network.room.series.round.refereed;
  const { shown, end } = browser.round;
  const expected = shown.seating.localList(boards).map(finalState);
  assert.deepEqual(shown.boards.map(finalState), expected);
  assert.deepEqual(end.placings, standingsOf(boards));
  assert.deepEqual(bySeat(standingsOf(shown.boards)), bySeat(shown.seating.localPlacings(end.placings)));
  return expected;
}

/** One upset at a time: a stall, a broken or silent connection, a reload, or an aim. */
function upset(network, browser, counts) {
  const kind = pick(["stall", "stall", "cut", "silence", "reload", "aim"], network.random);
  counts[kind] = (counts[kind] ?? 0) + 1;
  if (kind === "stall") browser.stalledUntil = network.now + 200 + network.random(4000);
  else if (kind === "reload") browser.reload();
  else if (kind === "aim") browser.round?.own?.submit({ type: "aim", target: 1 });
  else browser.cut(kind === "silence");
}

/** Throws unless every browser, the server and a replay end alike. Adds what happened to `counts`. */
export async function playRoughMatch(seed, counts = {}) {
  const network = new Network(seed);
  const { random } = network;
  const players = Array.from({ length: pick([2, 2, 2, 3, 3, 4, 6], random) }, () => ({
    pace: pick(["regular", "expert", "expert"], random),
    delayMs: random(401),
    jitterMs: random(150),
    clockRate: 1 + (random(201) - 100) / 1e6,
  }));
  const browsers = await startMatch(
    network,
    players,
    { board: pick(["small", "small", ...ROOM_BOARDS], random) },
    (host) => {
      if (random(4) === 0) host.ask({ type: "addComputer", rank: 1 + random(10) });
      if (random(4) === 0) host.ask({ type: "headStart", member: host.client.me, percent: 20 });
    },
  );
  if (random(4) === 0) browsers.push(network.open({ delayMs: random(401) }));
  const ended = () => network.room.series.round.end !== null;
  for (const start = network.now; !(await network.run(1000 + random(9000), ended)); ) {
    assert(network.now - start < LONGEST_MATCH_MS, "The match does not end.");
    // A spectator who reloads after the end is rightly shown the lobby, and so only players are upset.
    upset(network, browsers[random(players.length)], counts);
  }
  assert(await network.run(20_000, () => browsers.every(({ round }) => round?.end)), "A browser never heard the end.");
  const [expected] = browsers.map((browser) => assertAgreement(network, browser));
  assert.deepEqual(
    browsers.flatMap(({ troubles }) => troubles),
    [],
  );

  const replay = open(REPLAY, JSON.parse(JSON.stringify(stamp(REPLAY, browsers[0].round.shown.round()))));
  const playback = new Playback(replay);
  playback.playTo(replay.endMs);
  assert.deepEqual(playback.boards.map(finalState), expected);
  for (const { type } of replay.steps) counts[type] = (counts[type] ?? 0) + 1;
  return counts;
}

/** The share of a win that the far one of two equal players gets: 1, 0, or a half for a draw. */
export async function farPlayersShare(seed, farSeat) {
  const network = new Network(seed);
  const players = [0, 1].map((seat) => ({ pace: "regular", ...(seat === farSeat && { delayMs: 300, jitterMs: 40 }) }));
  await startMatch(network, players, { board: "usual" });
  await network.run(LONGEST_MATCH_MS, () => network.room.series.round.end);
  const winners = network.room.series.round.end.placings.filter(({ place }) => place === 1);
  return winners.some(({ seat }) => seat === farSeat) ? 1 / winners.length : 0;
}
