// A thousand simulated players in rooms of six on one process, beside a bare Colyseus relay. Both run at once and get
// the same messages, so a busy machine slows them alike. All of it stays on loopback.
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../../../scripts/campaign/statistics.ts";
import type { PaceName } from "../../../src/bot/index.ts";
import { type Figure, rounded } from "../figures.ts";
import { CrowdPlayer, type Servers, Stopwatch } from "../rooms/crowd.ts";
import { type MeasuredServer, withServer } from "../rooms/measured-server.ts";
import type { Usage } from "../rooms/probe.ts";

const PACES: readonly PaceName[] = ["novice", "novice", "regular", "regular", "expert", "expert"];
const ROOMS = Math.ceil(1000 / PACES.length);
/** Long enough for most rooms to end a match and start the next. */
const PLAY_MS = 90_000;
/** The rooms start one after another over this time, as real ones would not all start at once. */
const STAGGER_MS = 20_000;
/** Nothing is counted until every room is in play, and all three processes have compiled their busy code. */
const WARM_UP_MS = 30_000;
const STEP_MS = 50;

type Room = { players: CrowdPlayer[]; stopwatches: Servers<Stopwatch> };

async function fillRoom(urls: Servers<string>): Promise<Room> {
  const stopwatches = { game: new Stopwatch(), relay: new Stopwatch() };
  const [host, ...guests] = PACES.map((pace) => new CrowdPlayer(pace, stopwatches));
  const code = await host.enter(urls, "new");
  for (const guest of guests) await guest.enter(urls, { code });
  return { players: [host, ...guests], stopwatches };
}

async function play({ players }: Room, waitMs: number): Promise<void> {
  const endMs = performance.now() + WARM_UP_MS + PLAY_MS;
  await sleep(waitMs);
  for (const player of players) player.send({ type: "ready", on: true });
  for (; performance.now() < endMs; await sleep(STEP_MS)) for (const player of players) player.step();
}

const since = (before: Usage, now: Usage): Usage => ({
  peakMegabytes: now.peakMegabytes,
  processorMs: now.processorMs - before.processorMs,
  bytes: now.bytes - before.bytes,
});

async function measure(servers: Servers<MeasuredServer>): Promise<Figure[]> {
  const weigh = (): Promise<Usage[]> => Promise.all([servers.game.usage(), servers.relay.usage()]);
  const [idle] = await weigh();
  const filled: Room[] = [];
  while (filled.length < ROOMS) filled.push(await fillRoom({ game: servers.game.url, relay: servers.relay.url }));
  const playing = filled.map((room, index) => play(room, (index / ROOMS) * STAGGER_MS));
  await sleep(WARM_UP_MS);
  const before = await weigh();
  for (const { stopwatches } of filled) for (const { delaysMs } of Object.values(stopwatches)) delaysMs.length = 0;
  await Promise.all(playing);
  const [game, relay] = (await weigh()).map((usage, index) => since(before[index], usage));
  const players = filled.flatMap((room) => room.players);
  for (const player of players) player.leave();

  const matches = filled.reduce((sum, room) => sum + room.players[0].matchesEnded, 0);
  if (matches === 0) throw new Error("No match was played to its end.");
  const share = ({ processorMs }: Usage): string => `${rounded((100 * processorMs) / PLAY_MS)}%`;
  function delay(name: keyof Servers<unknown>): Figure {
    const delaysMs = filled.flatMap(({ stopwatches }) => stopwatches[name].delaysMs);
    const what = `From an input to a rival, 99th percentile: ${name}`;
    return { what, value: quantile(delaysMs, 0.99), unit: " ms", detail: `of ${delaysMs.length} arrivals` };
  }
  return [
    { what: "From the server's start until it listens", value: servers.game.startMs / 1000, unit: " s", atMost: 2 },
    { what: "Its memory then", value: idle.peakMegabytes, unit: " MB", atMost: 200 },
    {
      what: `Processor time for ${players.length} players, beside the relay`,
      value: game.processorMs / relay.processorMs,
      unit: "×",
      atMost: 2,
      detail: `${share(game)} of a core against ${share(relay)}; ${matches} whole matches`,
    },
    {
      what: "Most memory",
      value: game.peakMegabytes,
      unit: " MB",
      atMost: 350,
      detail: `the relay: ${rounded(relay.peakMegabytes)} MB`,
    },
    { what: "Traffic of a player, both ways", value: game.bytes / players.length / PLAY_MS, unit: " kB/s", atMost: 1 },
    delay("game"),
    delay("relay"),
  ];
}

export async function* rooms(): AsyncGenerator<Figure> {
  yield* await withServer("game", (game) => withServer("relay", (relay) => measure({ game, relay })));
}
