// Each test starts a match on a server of its own. One of the three players misbehaves, and the other two play on.
import { Protocol } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { MOST_LAG_MS } from "../../src/model/round-log.ts";
import { connectTo } from "../../src/net/colyseus.ts";
import { RoomClient } from "../../src/net/room-client.ts";
import { cellAt, finish, solve } from "../../src/rules/index.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { frameOf, testServer } from "./harness.ts";
import { newJoin, until } from "./visitor.ts";

const IN_PLAY_MS = 6000;
/** The others' last seconds after a clear, and the lag that the server allows. */
const CLOSING_MS = 12_000;
const PAIRS = 24;
const ROGUE = 2;

async function matchWithRogue() {
  const clock = { ms: 0 };
  const now = () => clock.ms;
  const server = await testServer({ now });
  async function player(target) {
    const client = new RoomClient(target, {
      connect: connectTo(server.url, { patienceMs: 30_000 }),
      now,
      ...newJoin(),
    });
    onTestFinished(() => client.line.close());
    await until(() => client.view);
    return client;
  }
  const first = await player("new");
  const target = { code: first.view.code };
  const second = await player(target);
  const rogue = await server.socket((await server.ask(target)).seat);
  const say = (message) => rogue.send(frameOf(JSON.stringify(message)));
  first.ask({ type: "options", options: { board: "small", rounds: 1, attacks: false } });
  await until(() => first.view.members.length === 3 && first.view.options.board === "small");
  say({ type: "ready", on: true });
  for (const client of [first, second]) client.ask({ type: "ready", on: true });
  await until(() => first.round && second.round);
  clock.ms += IN_PLAY_MS;
  const rogueSteps = () => first.round.own.round().steps.filter(({ seat }) => seat === ROGUE);

  /** The first player clears the board, and the second sees it and comes next. */
  async function expectMatchToGoOn() {
    for (const [client, pairs] of [
      [second, 1],
      [first, PAIRS],
    ]) {
      const { own } = client.round;
      client.round.catchUp();
      const { board, shift } = own.boards[0].position();
      for (const place of finish(solve(board, shift)).moves.slice(0, pairs).flat())
        own.submit({ type: "press", cell: cellAt(board, place) });
    }
    await until(() => second.round.own.boards[2].hud().pairsLeft === 0);
    await until(() => first.round.own.boards[1].hud().pairsLeft === PAIRS - 1);
    clock.ms += CLOSING_MS;
    for (const client of [first, second]) {
      const { placings } = await until(() => client.round.end);
      expect(placings.map(({ seat }) => seat)).toEqual([0, 1, ROGUE]);
    }
  }
  return { rogue, say, first, rogueSteps, expectMatchToGoOn };
}

const press = { type: "press", cell: { row: 0, col: 0 } };
const entry = (more = {}) => ({ type: "entry", round: 1, number: 1, atMs: 4900, input: press, ...more });
const framed = (message) => frameOf(JSON.stringify(message));

test.each([
  ["an empty frame", Buffer.alloc(0)],
  ["a text frame", "hello"],
  ["a frame of another of Colyseus's kinds", Uint8Array.of(Protocol.ROOM_DATA, 0xdb, 0xff, 0xff)],
  ["broken JSON", frameOf('{"type":')],
  ["deeply nested JSON", frameOf("[".repeat(2000) + "]".repeat(2000))],
  ["an unknown message", framed({ type: "end", placings: [{ seat: ROGUE, place: 1 }] })],
  ["a cell that is no cell", framed(entry({ input: { type: "press", cell: { row: -1, col: "0" } } }))],
  ["a stamp that is no time", framed(entry({ atMs: -1.5 }))],
  ["a hint of its own", framed(entry({ input: { type: "hint", from: press.cell, to: press.cell, revision: 0 } }))],
  ["a board of its own", framed(entry({ input: { type: "reshuffle", board: "aa", revision: 0 } }))],
  ["time of its own", framed(entry({ input: { type: "overtime", ms: 30_000 } }))],
])("%s ends that connection with a reason", async (_, frame) => {
  const { rogue, rogueSteps, expectMatchToGoOn } = await matchWithRogue();
  rogue.send(frame);
  expect((await rogue.ended).heard).toContain("badMessages");
  await expectMatchToGoOn();
  expect(rogueSteps().map(({ type }) => type)).toEqual(["halt"]);
});

test("an oversized message ends that connection", async () => {
  const { rogue, say, expectMatchToGoOn } = await matchWithRogue();
  say({ type: "name", name: "a".repeat(LIMITS.messageBytes) });
  expect((await rogue.ended).code).toBe(1009);
  await expectMatchToGoOn();
});

test("a flood ends that connection, and the rest of it is not played", async () => {
  const { rogue, say, rogueSteps, expectMatchToGoOn } = await matchWithRogue();
  const flood = 4 * LIMITS.messageBurst;
  for (let number = 1; number <= flood; number++) say(entry({ number }));
  expect((await rogue.ended).heard).toContain("badMessages");
  await expectMatchToGoOn();
  expect(rogueSteps().length).toBeLessThan(flood);
});

test("a replayed entry counts once, and one for another round not at all", async () => {
  const { say, rogueSteps, expectMatchToGoOn } = await matchWithRogue();
  for (const more of [{}, {}, { number: 0 }, { number: 2, round: 2 }, {}]) say(entry(more));
  say(entry({ number: 3, input: { type: "aim", target: 0 } }));
  await until(() => rogueSteps().at(-1)?.type === "aim");
  await expectMatchToGoOn();
  expect(rogueSteps().map(({ type }) => type)).toEqual(["press", "aim", "halt"]);
});

test.each([
  ["the future is moved back to the present", 1e7, 0],
  ["long ago is moved up to the lag that is allowed", 0, MOST_LAG_MS],
])("a stamp from %s", async (_, atMs, lagMs) => {
  const { say, first, rogueSteps, expectMatchToGoOn } = await matchWithRogue();
  say(entry({ atMs }));
  await until(() => rogueSteps().length > 0);
  expect(Math.abs(first.round.nowMs - lagMs - first.round.own.boards[ROGUE].nowMs)).toBeLessThan(100);
  await expectMatchToGoOn();
});

test("a press outside the board, an item that it lacks and an aim at nobody change nothing", async () => {
  const { say, first, rogueSteps, expectMatchToGoOn } = await matchWithRogue();
  const { boards, setup } = first.round.own;
  const [position, { stock }] = [boards[ROGUE].position(), boards[ROGUE].hud()];
  const inputs = [
    { type: "aim", target: 5 },
    { type: "take", offer: 0 },
    { type: "use", item: "hourglass" },
    { type: "use", item: "bomb", about: { row: 39, col: 39 } },
    { type: "press", cell: { row: 39, col: 39 } },
  ];
  for (const [index, input] of inputs.entries()) say(entry({ number: index + 1, input }));
  await until(() => rogueSteps().at(-1)?.type === "press");
  expect([boards[ROGUE].position(), boards[ROGUE].hud().stock]).toEqual([position, stock]);
  expect(boards[ROGUE].hud().clock.leftMs).toBeLessThan(setup.rules.timeLimitMs);
  await expectMatchToGoOn();
});
