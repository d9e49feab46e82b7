// Posting games to a real server: what it takes, and what it refuses and why.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveWithRooms } from "../../scripts/serve.ts";
import { packReplay, unpackReplay } from "../../src/formats/replay-link.ts";
import { resultOf } from "../../src/match/result.ts";
import { queryFor } from "../../src/modes/links.ts";
import { createLog } from "../../src/server/log.ts";
import { freshDatabase } from "./databases.ts";
import { classicOn, dailyGame, outcomeOf, played, playerAt } from "./players.ts";
import { Visitor } from "./visitor.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

// The tests share one server, since its judge takes a while to start from source.
let nowMs = Date.parse("2027-01-01T12:00Z");
let site = null;
const logged = [];
beforeAll(async () => {
  const log = createLog("debug", { write: (line) => logged.push(line) });
  site = await serveWithRooms("public", { database: await freshDatabase(), date: () => nowMs, log });
});
afterAll(() => site.close());

/** A new player with a seed, which they have had time to play. */
async function dealt() {
  const player = playerAt(site.url);
  const seed = await player.seed();
  nowMs += 10 * MINUTE;
  return { ...player, seed };
}

/** Moves on to noon of a date that no other test has used. */
function nextDate() {
  nowMs += 3 * DAY - (nowMs % DAY) + 12 * HOUR;
  return new Date(nowMs).toISOString().slice(0, 10);
}

const retimed = (replay, factor) => ({
  ...replay,
  steps: replay.steps.map((step) => ({ ...step, afterMs: Math.round(step.afterMs * factor) })),
  endMs: Math.ceil(replay.endMs * factor),
});

describe("an honest game", () => {
  test("is listed with the server's own figures, can be watched, and is stored once", async () => {
    const player = await dealt();
    const game = played({ mode: "classic", level: "hard", seed: player.seed, practice: false });
    const posted = await player.post(game.replay(), " 小明 ");
    expect(posted).toMatchObject({ leaderboard: "classic-hard", name: "小明", best: true, standing: { place: 1 } });
    expect(await player.post(game.replay(), "小明")).toEqual(posted);

    const { rankedMs, score } = resultOf(game.match, "", 0);
    const { entries } = await (await fetch(`${site.url}api/leaderboards/classic-hard`)).json();
    expect(entries).toMatchObject([{ name: "小明", rankedMs, score, replay: `${site.url}s/${posted.id}`, own: false }]);
    expect(unpackReplay((await playerAt(site.url).api.link(posted.id)).target)).toEqual(game.replay());
  });

  test("is kept without the friend's name that it came with, which no filter has seen", async () => {
    const player = await dealt();
    const request = { mode: "classic", level: "normal", seed: player.seed, practice: false };
    const { id } = await player.post(played({ ...request, toBeat: { name: "傻逼", score: 1, bestCombo: 1 } }).replay());
    expect(unpackReplay((await player.api.link(id)).target).setup.request).toEqual(request);
  });

  test("of Rush and a Marathon that was given up are ranked by score", async () => {
    const [slow, quick, runner] = [await dealt(), await dealt(), await dealt()];
    const rush = ({ seed }, msPerPair) => played({ mode: "rush", seed, practice: false }, { msPerPair }).replay();
    await slow.post(rush(slow, 4000));
    expect((await quick.post(rush(quick, 900))).standing).toEqual({ place: 1, players: 2, beats: 100 });

    const run = played({ mode: "marathon", seed: runner.seed }, { pairs: 5 });
    expect(await outcomeOf(runner.post(run.replay()))).toBe("unfinished");
    run.send({ type: "resign" });
    expect(await runner.post(run.replay())).toMatchObject({ leaderboard: "marathon" });
  });

  test.each(["", "傻逼", "a\u202eb"])("goes under a generated name if the typed one is %j", async (name) => {
    const player = await dealt();
    const posted = await player.post(classicOn(player.seed), name);
    const own = (await player.api.leaderboard("classic-easy", "day")).entries.find(({ own }) => own);
    expect(own).toMatchObject({ name: expect.stringMatching(/^\w+ \w+$/), generatedName: posted.name });
  });
});

describe("a doctored game is refused for its", () => {
  const sorted = (board) => [...board.replaceAll("\n", "")].sort().join("").match(/.{16}/g).join("\n");
  const withSetup = (replay, change) => ({ ...replay, setup: { ...replay.setup, ...change } });
  const withRules = (replay, change) => withSetup(replay, { rules: { ...replay.setup.rules, ...change } });
  const withRequest = (replay, change) => withSetup(replay, { request: { ...replay.setup.request, ...change } });
  const ruling = { type: "halt", afterMs: 0, seat: 0 };

  test.each([
    ["board", (replay) => withSetup(replay, { board: sorted(replay.setup.board) })],
    ["rules", (replay) => withRules(replay, { timeLimitMs: 999_000 })],
    ["rules", (replay) => withRules(replay, { itemPenaltyMs: 0 })],
    ["rules", (replay) => withRequest(replay, { level: "hard" })],
    ["steps", (replay) => ({ ...replay, steps: [ruling, ...replay.steps] })],
    ["tooFast", (replay) => retimed(replay, 0.2)],
    ["unfinished", (replay) => ({ ...replay, steps: replay.steps.slice(0, -2) })],
    ["notRanked", (replay) => withRequest(replay, { practice: true })],
    ["unreadable", (replay) => ({ ...replay, endMs: 0 })],
  ])("%s (%#)", async (reason, doctor) => {
    const player = await dealt();
    const replay = classicOn(player.seed);
    expect(await outcomeOf(player.post(doctor(replay)))).toBe(reason);
    // A refusal uses nothing up.
    expect(await outcomeOf(player.post(replay))).toBe("accepted");
  });

  test("length, if less time has passed since its seed was given out", async () => {
    const player = playerAt(site.url);
    const replay = classicOn(await player.seed());
    nowMs += 60_000;
    expect(await outcomeOf(player.post(replay))).toBe("tooEarly");
    nowMs += 12_000;
    expect(await outcomeOf(player.post(replay))).toBe("accepted");
  });

  test("seed, if that is used, old, made up, backdated or another player's", async () => {
    const [player, other, late] = [await dealt(), await dealt(), await dealt()];
    await player.post(classicOn(player.seed));
    const backdated = other.seed.replace(/^s\w+/, `s${Math.floor((nowMs - HOUR) / 1000).toString(36)}`);
    expect([
      await outcomeOf(player.post(classicOn(player.seed, { msPerPair: 500 }))),
      await outcomeOf(player.post(classicOn("mine"))),
      await outcomeOf(other.post(classicOn(backdated))),
      await outcomeOf(player.post(classicOn(other.seed))),
    ]).toEqual(["seedUsed", "foreignSeed", "foreignSeed", "foreignSeed"]);
    nowMs += 30 * DAY;
    expect(await outcomeOf(late.post(classicOn(late.seed)))).toBe("oldSeed");
  });

  test("likeness to another player's, even with a wait put before it", async () => {
    const date = nextDate();
    const [author, copier] = [await dealt(), await dealt()];
    for (const replay of [classicOn(author.seed), dailyGame(date)]) {
      await author.post(replay);
      const [first, ...rest] = replay.steps;
      const delayed = {
        ...replay,
        steps: [{ ...first, afterMs: first.afterMs + 500 }, ...rest],
        endMs: replay.endMs + 500,
      };
      expect([await outcomeOf(copier.post(replay)), await outcomeOf(copier.post(delayed))]).toEqual([
        "copied",
        "copied",
      ]);
    }
    expect((await copier.api.profile()).known).toBe(false);
  });
});

describe("the Daily", () => {
  test("counts the first posted win, and only while it is that date somewhere", async () => {
    const date = nextDate();
    const [player, late] = [playerAt(site.url), playerAt(site.url)];
    expect(await player.post(dailyGame(date))).toMatchObject({ leaderboard: `daily-${date}` });
    expect(await outcomeOf(player.post(dailyGame(date, { msPerPair: 500 })))).toBe("firstStands");
    expect((await player.api.leaderboard("daily", "week")).own.place).toBeGreaterThan(0);
    expect(await outcomeOf(late.post(dailyGame("2099-01-01")))).toBe("dayClosed");
    nowMs += DAY;
    expect(await outcomeOf(late.post(dailyGame(date, { choice: 1 })))).toBe("dayClosed");
    // One whose answer was lost is still told that their game is there.
    expect(await outcomeOf(player.post(dailyGame(date)))).toBe("accepted");
  });

  test("takes no game that was played as a past day, even while it is still that date elsewhere", async () => {
    const [date, player] = [nextDate(), playerAt(site.url)];
    expect(await outcomeOf(player.post(played({ mode: "daily", date, late: true }).replay()))).toBe("notRanked");
    expect(await outcomeOf(player.post(dailyGame(date)))).toBe("accepted");
  });

  test("shows its replays after one's own post, or when its day is over", async () => {
    const date = nextDate();
    const [first, second, onlooker] = [playerAt(site.url), playerAt(site.url), playerAt(site.url)];
    const { id } = await first.post(dailyGame(date));
    expect([await outcomeOf(first.api.link(id)), await outcomeOf(second.api.link(id))]).toEqual(["accepted", "sealed"]);
    expect(await (await fetch(`${site.url}s/${id}`)).text()).not.toContain("#replay=");
    await second.post(dailyGame(date, { choice: 1 }));
    expect([await outcomeOf(second.api.link(id)), await outcomeOf(onlooker.api.link(id))]).toEqual([
      "accepted",
      "sealed",
    ]);
    nowMs += DAY;
    expect(await outcomeOf(onlooker.api.link(id))).toBe("accepted");
  });
});

describe("a short link", () => {
  const tagsOf = (html) =>
    Object.fromEntries([...html.matchAll(/"og:(\w+)" content="(.*?)"/g)].map(([, ...tag]) => tag));

  test("to a replay has a title in its maker's language and a picture, however it is forwarded", async () => {
    const { api } = playerAt(site.url);
    const link = { target: packReplay(classicOn("any")), language: "zh-CN" };
    const { id } = await api.shorten(link);
    expect(await api.shorten(link)).toEqual({ id });
    for (const path of [id, id.toUpperCase(), `${id}。快来`, `${id}/`, `${id}?from=singlemessage`]) {
      const tags = tagsOf(await (await fetch(`${site.url}s/${path}`)).text());
      expect(tags.title).toBe("经典模式 · 初级，1:11.0 通关 · 连连看");
      expect(tags.image).toBe(`${site.url}preview.jpg`);
    }
    expect((await fetch(`${site.url}preview.jpg`)).headers.get("content-type")).toBe("image/jpeg");
    expect(unpackReplay((await api.link(id)).target)).toEqual(unpackReplay(link.target));
  });

  test("to a Rush gives its score, also where that was practice", async () => {
    const game = played({ mode: "rush", seed: "any", practice: true }, { msPerPair: 20_000 });
    const { id } = await playerAt(site.url).api.shorten({ target: packReplay(game.replay()), language: "en" });
    const { title } = tagsOf(await (await fetch(`${site.url}s/${id}`)).text());
    expect(title).toContain(`${game.hud().tally.score} points`);
  });

  test("claims no time for a replay that is not true", async () => {
    const replay = classicOn("any");
    const forged = { ...replay, setup: { ...replay.setup, rules: { ...replay.setup.rules, itemPenaltyMs: 0 } } };
    const { id } = await playerAt(site.url).api.shorten({ target: packReplay(forged), language: "en" });
    expect(tagsOf(await (await fetch(`${site.url}s/${id}`)).text()).title).toBe("Classic · Easy · Lianliankan");
  });

  test("to a board leads to the same deal, and keeps a seed as text", async () => {
    const { api } = playerAt(site.url);
    const target = queryFor({ mode: "classic", level: "easy", seed: '"><script>x()</script>', practice: true });
    const { id } = await api.shorten({ target: `${target}&next=//example.org`, language: "en" });
    expect(await api.link(id)).toEqual({ target });
    expect(await (await fetch(`${site.url}s/${id}`)).text()).not.toContain("<script>x");
  });

  test.each(["//example.org", "?mode=chess", "#replay=abc"])("is not made for %s", async (target) => {
    expect(await outcomeOf(playerAt(site.url).api.shorten({ target, language: "en" }))).toBe("unreadable");
  });

  test("that is unknown leads to the game, which says so", async () => {
    const response = await fetch(`${site.url}s/000000000000`, { redirect: "manual" });
    expect(response.headers.get("location")).toBe("../?link=000000000000");
    expect(await outcomeOf(playerAt(site.url).api.link("000000000000"))).toBe("notFound");
  });
});

test("a room answers again and again while one long replay is verified", async () => {
  const player = await dealt();
  const visitor = new Visitor(site.url);
  await visitor.enter("new");
  const replay = classicOn(player.seed);
  // A day's wait before the first press makes this the most work that a replay can be.
  const [first, ...rest] = replay.steps;
  const idle = { ...replay, steps: [{ ...first, afterMs: 23 * HOUR }, ...rest], endMs: replay.endMs + 23 * HOUR };
  const waiting = async () => /posts_waiting 1/.test(await (await fetch(`${site.url}api/metrics`)).text());
  let done = false;
  const posting = player.post(idle).finally(() => {
    done = true;
  });
  // On the rooms' own thread, no request could ever see the replay at the judge, and a ping after it too.
  let answeredMeanwhile = false;
  while (!done && !answeredMeanwhile) {
    const before = await waiting();
    await visitor.answered();
    answeredMeanwhile = before && (await waiting());
  }
  await posting;
  expect(answeredMeanwhile).toBe(true);
});

test.each([
  ["no secret", {}, { target: "x" }, 400, "badRequest"],
  ["no JSON", null, "{", 400, "badRequest"],
  ["a name that is too long", null, { target: "x", name: "x".repeat(25) }, 400, "badRequest"],
  ["a body past the limit", null, { target: "x".repeat(300_000) }, 413, "tooLarge"],
])("a post with %s is refused", async (_what, secret, body, status, refusal) => {
  const response = await fetch(`${site.url}api/results`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(secret ?? { authorization: `Bearer ${"a".repeat(32)}` }) },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  expect([response.status, await response.json()]).toEqual([status, { refusal }]);
});

test("the log is JSON, and holds no secret, name, seed, circle or address", async () => {
  const player = await dealt();
  logged.length = 0;
  await player.post(classicOn(player.seed), "Wilhelmina");
  const circle = await player.api.createCircle("Class 3B");
  await player.api.leaderboard("classic-easy", "all", circle.id);
  await player.api.circle(circle.id);
  expect(logged.map((line) => JSON.parse(line).msg)).toContain("A game was posted.");
  for (const text of [player.secret, "Wilhelmina", player.seed, circle.id, "3B", "127.0.0.1"])
    expect(logged.join()).not.toContain(text);
});
