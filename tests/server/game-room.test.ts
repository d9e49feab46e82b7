// A room's rules, with real clients on a simulated network.
import { describe, expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { NAME_PARTS } from "../../src/model/room.ts";
import { MOST_LAG_MS } from "../../src/model/round-log.ts";
import { readCode } from "../../src/net/codes.ts";
import { cellAt, finish, solve } from "../../src/rules/index.ts";
import { MOST_PEOPLE } from "../../src/server/room/roster.ts";
import { Network, startMatch } from "../support/network.ts";

/** The lead-in and the countdown. */
const START_MS = 4200;

async function inPlay(players, options, prepare) {
  const network = new Network("s");
  const browsers = await startMatch(network, players, options, prepare);
  await network.run(START_MS + 2 * Math.max(0, ...players.map(({ delayMs = 0 }) => delayMs)));
  return { network, browsers, server: network.room.series.round.refereed };
}

/** Returns the events that the presses raise at once. */
function link({ round: { own } }, pairs = 1) {
  const { board, shift } = own.boards[0].position();
  const presses = finish(solve(board, shift)).moves.slice(0, pairs).flat();
  return presses.flatMap((place) => own.submit({ type: "press", cell: cellAt(board, place) }));
}

const pairsLeft = (boards) => boards.map((board) => board.hud().pairsLeft);
const seatedIds = (browser) => browser.client.view.members.filter(({ seated }) => seated).map(({ id }) => id);

describe("the lobby", () => {
  test("a match starts when two or more are there and all are ready", async () => {
    const network = new Network("s");
    const first = network.open();
    await network.run(100);
    first.ask({ type: "ready", on: true });
    await network.run(1000);
    const second = network.open();
    await network.run(1000);
    expect(first.client.view).toMatchObject({ phase: "lobby", host: first.client.me });
    second.ask({ type: "ready", on: true });
    await network.run(100);
    expect([first.client.view.phase, first.round.members, second.round.own.seating.server(0)]).toEqual([
      "playing",
      [1, 2],
      1,
    ]);
  });

  test("only the host arranges the room, someone removed stays out, and another takes over from the host", async () => {
    const network = new Network("s");
    const [host, guest, third] = [network.open(), network.open(), network.open()];
    await network.run(200);
    const before = host.client.view;
    guest.ask({ type: "addComputer", rank: 3 });
    guest.ask({ type: "remove", member: host.client.me });
    guest.ask({ type: "headStart", member: guest.client.me, percent: 30 });
    guest.ask({ type: "options", options: { board: "large", rounds: 5, attacks: false } });
    await network.run(200);
    expect(host.client.view).toEqual(before);

    host.ask({ type: "remove", member: third.client.me });
    await network.run(200);
    third.reload();
    await network.run(200);
    expect(third.troubles).toEqual(["removed", "removed"]);

    host.reload();
    await network.run(2000);
    expect(guest.client.view.host).toBe(host.client.me);
    host.offline = true;
    host.cut();
    await network.run(10_200);
    expect(guest.client.view.host).toBe(guest.client.me);
    guest.client.leave();
    await network.run(51_000);
    expect(network.room.headcount).toBe(0);
  });

  test("everybody has a generated name of their own, which a typed one replaces if the filter allows it", async () => {
    const network = new Network("s");
    const browsers = [network.open({ name: " <b>小明 " }), network.open({ name: "rude" })];
    while (browsers.length <= MOST_PEOPLE) browsers.push(network.open());
    await network.run(200);
    expect([browsers[0].member.name, browsers[1].client.nameRefused]).toEqual(["<b>小明", true]);
    expect(new Set(browsers[0].client.view.members.map(({ name }) => name)).size).toBe(MOST_PEOPLE);
    expect(browsers.at(-1).troubles).toEqual(["roomFull"]);
  });

  test("the first twelve generated names share no adjective and no animal", async () => {
    const network = new Network("s");
    const [{ client }] = Array.from({ length: NAME_PARTS }, () => network.open());
    await network.run(200);
    const parts = (partOf) => new Set(client.view.members.map(({ name }) => partOf(name))).size;
    expect([parts((name) => Math.floor(name / NAME_PARTS)), parts((name) => name % NAME_PARTS)]).toEqual([12, 12]);
  });

  test("a second tab with the same token takes the place, and phrases can't be poured out", async () => {
    const network = new Network("s");
    const [first, other] = [network.open(), network.open()];
    const heard = [];
    other.client.events.on("phrase", (...said) => heard.push(said));
    await network.run(200);
    for (const phrase of ["hello", "wow", "wow"]) first.ask({ type: "phrase", phrase });
    const twin = network.open({ token: first.token });
    await network.run(200);
    expect([heard, first.troubles, twin.client.me]).toEqual([[[1, "hello"]], ["otherTab"], 1]);
  });

  test("a quick match starts by itself 10 s after a second player comes, and offers computers after 15 s alone", async () => {
    const pair = new Network("s", { quick: true });
    const [first] = [pair.open(), pair.open()];
    await pair.run(9000);
    expect([first.client.view.startsIn, first.client.view.host, pair.room.takesStrangers]).toEqual([2, null, true]);
    await pair.run(1300);
    expect([first.client.view.phase, pair.room.takesStrangers]).toEqual(["playing", false]);

    const lone = new Network("s", { quick: true });
    const alone = lone.open();
    await lone.run(14_000);
    alone.ask({ type: "playComputers" });
    await lone.run(500);
    expect(alone.client.view).toMatchObject({ offersComputers: false, phase: "lobby" });
    await lone.run(1000);
    expect(alone.client.view.offersComputers).toBe(true);
    alone.ask({ type: "playComputers" });
    await lone.run(200);
    expect(alone.round.shown.setup.request.players.map(({ rank }) => rank)).toEqual([null, 2, 3, 5]);
  });
});

describe("a round", () => {
  test("a press shows at once, and reaches the server and the rival with the time at which it was made", async () => {
    const { network, browsers, server } = await inPlay([{ delayMs: 400 }, {}]);
    const pressedMs = browsers[0].round.own.boards[0].nowMs;
    expect(link(browsers[0]).map(({ type }) => type)).toContain("pairRemoved");
    expect(pairsLeft(server.boards)).toEqual([24, 24]);
    await network.run(500);
    expect(server.steps.map(([, atMs]) => atMs)).toEqual([pressedMs, pressedMs]);
    expect(pairsLeft(browsers[1].round.shown.boards)).toEqual([24, 23]);
  });

  test("a stamp from the past or the future is moved within the allowance, and an entry counts once", async () => {
    const { network, browsers, server } = await inPlay([{}, {}]);
    await network.run(5000);
    const send = (number, atMs, round = 1) =>
      browsers[0].client.line.send({
        type: "entry",
        round,
        number,
        atMs,
        input: { type: "press", cell: { row: 0, col: 0 } },
      });
    const { nowMs } = browsers[0].round;
    send(1, 0);
    send(1, 0);
    send(2, 1e9);
    send(3, nowMs, 7);
    await network.run(40);
    const lags = server.steps.map(([, atMs]) => nowMs - atMs);
    expect(lags).toHaveLength(2);
    expect(Math.abs(lags[0] - MOST_LAG_MS)).toBeLessThan(120);
    expect(Math.abs(lags[1])).toBeLessThan(120);
  });

  test("a hint comes from the server, and one that was never offered can't be taken", async () => {
    const { network, browsers, server } = await inPlay([{ delayMs: 100 }, {}]);
    const hint = () => browsers[0].round.own.boards[0].snapshot().hint;
    browsers[1].client.line.send({ type: "entry", round: 1, number: 1, atMs: 3000, input: { type: "take", offer: 0 } });
    browsers[0].round.own.submit({ type: "use", item: "hint" });
    expect(hint()).toBeNull();
    await network.run(500);
    expect(hint()).not.toBeNull();
    expect(server.boards.map((board) => [board.snapshot().hint, board.hud().stock.hint])).toEqual([
      [hint(), 1],
      [null, 2],
    ]);
  });

  test("an attack reaches a player who does not answer, and gives a far one its whole warning", async () => {
    const { network, browsers, server } = await inPlay([{}, { delayMs: 400 }, {}]);
    const threat = () => browsers[1].round.own.boards[0].hud().combat.threat;
    browsers[0].round.own.submit({ type: "aim", target: 1 });
    link(browsers[0], 3);
    browsers[0].round.own.submit({ type: "aim", target: 2 });
    browsers[2].cut(true);
    link(browsers[0], 3);
    await network.run(2000, threat);
    await network.run(2000, () => server.steps.some(([seat]) => seat === 2));
    expect(server.steps.filter(([seat]) => seat > 0).map(([seat, , number]) => [seat, number])).toEqual([
      [1, 1],
      [2, 0],
    ]);
    link(browsers[1], 2);
    await network.run(3000);
    expect(server.boards.map((board) => board.hud().combat.immuneMs > 0)).toEqual([false, false, true]);
  });

  test("the first to clear by stamp wins though the other's news comes first, and the rest get 10 s", async () => {
    const { network, browsers } = await inPlay([{}, { delayMs: 400 }, {}], { attacks: false });
    link(browsers[1], 24);
    link(browsers[0], 24);
    await network.run(9000);
    link(browsers[2], 5);
    browsers[0].round.watch(2);
    await network.run(100);
    expect([browsers[2].round.end, pairsLeft(browsers[0].round.shown.boards)]).toEqual([null, [19, 0, 0]]);
    await network.run(3000);
    expect(browsers[2].round.end.overall.map(({ seat }) => seat)).toEqual([1, 0, 2]);
    expect(browsers[0].client.view.members.map(({ wins }) => wins)).toEqual([0, 1, 0]);
    const file = stamp(REPLAY, browsers[0].round.shown.round());
    expect(verifyReplay(file)).toEqual({ ok: false, reason: expect.stringContaining("refereed by its server") });
  });

  test("an idle player is out after 30 s, and one who drops has 60 s to come back to their board", async () => {
    const { network, browsers, server } = await inPlay([{}, {}, {}, {}], { board: "usual", attacks: false });
    const [, back, gone, busy] = browsers;
    link(back, 3);
    await network.run(100);
    for (const browser of [back, gone]) {
      browser.offline = true;
      browser.cut();
    }
    const playing = async (ms) => {
      link(busy);
      await network.run(ms);
      return server.boards.map((board) => board.playing);
    };
    expect(back.client.line.sign).toBe("reconnecting");
    expect(await playing(29_000)).toEqual([true, true, true, true]);
    expect(await playing(26_000)).toEqual([false, true, true, true]);
    expect(back.client.line.sign).toBe("lost");
    back.offline = false;
    back.reload();
    expect(await playing(6000)).toEqual([false, true, false, true]);
    expect([back.client.line.sign, back.round.own.takesInput, back.round.own.boards[0].hud().pairsLeft]).toEqual([
      "good",
      true,
      37,
    ]);
    await network.run(15_000);
    expect(gone.troubles).toEqual(["unreachable"]);
  });

  test("a page whose connection dies while it reloads still gets its seat back", async () => {
    const { network, browsers } = await inPlay([{ delayMs: 200 }, {}]);
    browsers[0].reload();
    await network.run(300);
    browsers[0].cut(true);
    await network.run(8000);
    expect([browsers[0].troubles, browsers[0].round.own.takesInput]).toEqual([[], true]);
  });

  test("the sign shows a slow connection, and a stalled one before any answer comes", async () => {
    const { network, browsers } = await inPlay([{ delayMs: 20 }, { delayMs: 400 }]);
    expect(browsers.map(({ client }) => client.line.sign)).toEqual(["good", "slow"]);
    browsers[0].stalledUntil = network.now + 4000;
    await network.run(3000);
    expect(browsers[0].client.line.sign).toBe("slow");
  });

  test.each(["usual", "sliding"])(
    "a head start on the %s board takes pairs away and leaves it clearable",
    async (board) => {
      const { server } = await inPlay([{}, {}], { board }, (host, guest) =>
        host.ask({ type: "headStart", member: guest.client.me, percent: 30 }),
      );
      const { board: left, shift } = server.boards[1].position();
      expect([pairsLeft(server.boards), finish(solve(left, shift)).kind]).toEqual([[40, 28], "clearable"]);
      expect(server.boards[1].hud().tally).toMatchObject({ score: 0, pairs: 0 });
    },
  );
});

describe("a match", () => {
  test("its rounds follow by themselves, and the most points win it", async () => {
    const { network, browsers } = await inPlay([{}, {}], { rounds: 3, attacks: false });
    const overalls = [];
    for (const winner of [0, 1, 1]) {
      link(browsers[winner], 24);
      await network.run(12_000, () => browsers[0].round.end);
      overalls.push(browsers[0].round.end.overall?.[0].seat);
      await network.run(8200 + START_MS);
    }
    expect(overalls).toEqual([undefined, undefined, 1]);
    expect(browsers[0].client.view).toMatchObject({
      phase: "lobby",
      members: [
        { points: 1, wins: 0 },
        { points: 2, wins: 1 },
      ],
    });
  });

  test("a latecomer watches any board, and then takes the seat of the last in a full room", async () => {
    const { network, browsers } = await inPlay(new Array(6).fill({}), { attacks: false });
    for (const [seat, pairs] of [5, 4, 0, 3, 2, 1].entries()) link(browsers[seat], pairs);
    const late = network.open();
    await network.run(200);
    late.round.watch(2);
    expect([late.round.own, pairsLeft(late.round.shown.boards)]).toEqual([null, [24, 21, 22, 23, 19, 20]]);
    browsers[1].round.watch(3);
    expect(browsers[1].round.shown).toBe(browsers[1].round.own);
    link(browsers[0], 19);
    await network.run(12_000);
    expect(seatedIds(late)).toEqual([1, 2, 4, 5, 6, 7]);
  });
});

test.each([
  ["bcd fgh", "BCDFGH"],
  [" ＢＣＤ－ＦＧＨ。", "BCDFGH"],
  ["Join me: http://127.0.0.1:7117/?room=bcd-fgh&lang=en!", "BCDFGH"],
  ["BCDFG", null],
  ["ABCDEF", null],
])("the code typed as %j is %j", (text, code) => expect(readCode(text)).toBe(code));
