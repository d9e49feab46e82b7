// A thousand simulated players in rooms of six on one process, beside a bare Colyseus relay. The relay is sent the
// very messages that the players sent to the game, at the same times. All of it stays on loopback.
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../../../scripts/campaign/statistics.ts";
import type { PaceName } from "../../../src/bot/index.ts";
import type { ClientMessage } from "../../../src/net/protocol.ts";
import { type Figure, rounded } from "../figures.ts";
import { CrowdPlayer, enter, Stopwatch } from "../rooms/crowd.ts";
import { type MeasuredServer, withServer } from "../rooms/measured-server.ts";
import type { Usage } from "../rooms/probe.ts";

const PACES: readonly PaceName[] = ["novice", "novice", "regular", "regular", "expert", "expert"];
const ROOMS = Math.ceil(1000 / PACES.length);
const PLAYERS = ROOMS * PACES.length;
/** Long enough for most rooms to end a match and start the next. */
const PLAY_MS = 90_000;
/** The rooms start one after another over this time, as real ones would not all start at once. */
const STAGGER_MS = 5000;
const STEP_MS = 50;

type Run = Usage & { delaysMs: number[] };

/** Takes each room's step every `STEP_MS`, a few rooms at a time. Returns what the server used meanwhile. */
async function play(server: MeasuredServer, step: (room: number, elapsedMs: number) => void): Promise<Usage> {
  const before = await server.usage();
  const startMs = performance.now();
  await Promise.all(
    Array.from({ length: ROOMS }, async (_, room) => {
      await sleep((room / ROOMS) * STAGGER_MS);
      while (performance.now() - startMs < PLAY_MS) {
        step(room, performance.now() - startMs);
        await sleep(STEP_MS);
      }
    }),
  );
  const after = await server.usage();
  return { ...after, processorMs: after.processorMs - before.processorMs, bytes: after.bytes - before.bytes };
}

async function playGame(server: MeasuredServer): Promise<Run & { rooms: CrowdPlayer[][]; startMs: number }> {
  const stopwatches = Array.from({ length: ROOMS }, () => new Stopwatch());
  const rooms = stopwatches.map((stopwatch) => PACES.map((pace) => new CrowdPlayer(pace, stopwatch)));
  for (const players of rooms) {
    for (const [seat, player] of players.entries()) {
      const target = seat === 0 ? "new" : { code: await players[0].code };
      player.connection = await enter(server.url, target, (message) => player.receive(message));
      await player.code;
    }
  }
  const startMs = performance.now();
  const usage = await play(server, (room) => {
    for (const player of rooms[room]) {
      if (player.script.length === 0) player.send({ type: "ready", on: true });
      player.step();
    }
  });
  for (const { connection } of rooms.flat()) connection.close();
  return { ...usage, rooms, startMs, delaysMs: stopwatches.flatMap(({ delaysMs }) => delaysMs) };
}

async function playRelay(server: MeasuredServer, rooms: readonly CrowdPlayer[][], startMs: number): Promise<Run> {
  const stopwatches = rooms.map(() => new Stopwatch());
  for (const [room, players] of rooms.entries()) {
    for (const player of players) {
      player.connection = await enter(server.url, { code: String(room) }, (bytes: Uint8Array) => {
        const text = Buffer.from(bytes).toString();
        if ((JSON.parse(text) as ClientMessage).type === "entry") stopwatches[room].arrived(text);
      });
    }
  }
  const usage = await play(server, (room, elapsedMs) => {
    for (const { script, connection } of rooms[room]) {
      for (; script.length > 0 && script[0].atMs - startMs <= elapsedMs; script.shift()) {
        stopwatches[room].sent(JSON.stringify(script[0].message));
        connection.send(script[0].message);
      }
    }
  });
  for (const { connection } of rooms.flat()) connection.close();
  return { ...usage, delaysMs: stopwatches.flatMap(({ delaysMs }) => delaysMs) };
}

export async function* rooms(): AsyncGenerator<Figure> {
  const { startMs, idle, game } = await withServer("game", async (server) => ({
    startMs: server.startMs,
    idle: await server.usage(),
    game: await playGame(server),
  }));
  const matches = game.rooms.reduce((sum, [host]) => sum + host.matchesEnded, 0);
  const messages = game.rooms.flat().reduce((sum, { script }) => sum + script.length, 0);
  if (matches === 0) throw new Error("No match was played to its end.");
  const relay = await withServer("relay", (server) => playRelay(server, game.rooms, game.startMs));

  yield { what: "From the server's start until it listens", value: startMs / 1000, unit: " s", atMost: 2 };
  yield { what: "Its memory then", value: idle.peakMegabytes, unit: " MB", atMost: 200 };
  const share = ({ processorMs }: Usage): string => `${rounded((100 * processorMs) / PLAY_MS)}%`;
  yield {
    what: `Processor time for ${PLAYERS} players, beside the relay`,
    value: game.processorMs / relay.processorMs,
    unit: "×",
    atMost: 2,
    detail: `${share(game)} of a core against ${share(relay)}; ${messages} messages, ${matches} whole matches`,
  };
  const detail = `the relay: ${rounded(relay.peakMegabytes)} MB`;
  yield { what: "Most memory", value: game.peakMegabytes, unit: " MB", atMost: 350, detail };
  yield { what: "Traffic of a player, both ways", value: game.bytes / PLAYERS / PLAY_MS, unit: " kB/s", atMost: 1 };
  for (const [name, { delaysMs }] of Object.entries({ game, relay })) {
    const what = `From an input to a rival, 99th percentile: ${name}`;
    yield { what, value: quantile(delaysMs, 0.99), unit: " ms", detail: `of ${delaysMs.length} arrivals` };
  }
}
