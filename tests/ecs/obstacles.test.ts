import fc from "fast-check";
import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { Playback } from "../../src/match/playback.ts";
import { finish, SHIFT_NAMES, solve } from "../../src/rules/index.ts";
import { oneLine, seeds } from "../support/boards.ts";
import {
  act,
  actions,
  answer,
  boardIn,
  link,
  move,
  playOut,
  press,
  reload,
  rigged,
  start,
  stateOf,
  textIn,
  throughJson,
  typesOf,
  use,
  wait,
} from "../support/games.ts";
import { check } from "../support/property.ts";

const stock = { hint: 1, shuffle: 1, bomb: 2, hourglass: 2 };
const seen = (match) =>
  match
    .view()
    .tiles.map((tile) => tile.face?.symbol ?? "~")
    .join("");
const stage = (shape, fresh) => ({ shape, kinds: 2, shift: "none", fresh, timeMs: 30_000 });

test("a veiled tile shows while selected and for a moment after, and can't be spotted", () => {
  const match = rigged("abab", {}, "***.");
  expect(seen(match)).toBe("~~~b");
  expect(match.send({ type: "spot", cell: { row: 0, col: 3 } })).toMatchObject([{ count: 1 }]);
  expect(match.send({ type: "spot", cell: { row: 0, col: 0 } })).toEqual([]);
  expect(typesOf(press(match, 0, 0))).toEqual(["tileSelected", "veilLifted"]);
  wait(match, 5000);
  press(match, 0, 1);
  expect(seen(match)).toBe("ab~b");
  wait(match, 900);
  expect(seen(match)).toBe("~b~b");
});

test("a veil slides with its tile, and stays in its cell in a reshuffle", () => {
  const match = rigged("aabcbc", { stock }, "..*...", { shift: "left" });
  link(match, 0, 0, 0, 1);
  expect(stateOf(match).veils).toBe("*.....");
  use(match, "shuffle");
  expect(stateOf(match).veils).toBe("*.....");
});

test("a bomb takes a tile and its nearest partner for 10 points, and keeps a chain without raising it", () => {
  const match = rigged("ccdd/a#a#/##a#/###a", { stock });
  link(match, 0, 0, 0, 1);
  link(match, 0, 2, 0, 3);
  wait(match, 1900);
  use(match, "bomb");
  expect(typesOf(press(match, 2, 2))).toContain("pairBombed");
  expect(textIn(match)).toBe("..../a#.#/##.#/###a");
  wait(match, 1900);
  expect(match.hud()).toMatchObject({
    combo: { count: 2 },
    tally: { score: 40 },
    stock: { bomb: 1 },
    status: { bombArmed: false },
  });
});

test.each([
  ["its button", (match) => use(match, "bomb")],
  ["empty space", (match) => press(match, -1, 0)],
])("an armed bomb is cancelled by %s, unspent", (_, cancel) => {
  const match = rigged("aabb", { stock });
  use(match, "bomb");
  expect(typesOf(cancel(match))).toEqual(["bombCancelled"]);
  press(match, 0, 0);
  expect(match.hud()).toMatchObject({ pairsLeft: 2, stock: { bomb: 2 } });
});

test("an hourglass stops the clock for 10 s, and a second one is not wasted", () => {
  const match = rigged("aabb", { stock, timeLimitMs: 20_000 });
  use(match, "hourglass");
  wait(match, 4000);
  expect(use(match, "hourglass")).toMatchObject([{ reason: "noEffect" }]);
  wait(match, 7000);
  expect(match.hud()).toMatchObject({ clock: { leftMs: 19_000, playedMs: 11_000 }, stock: { hourglass: 1 } });
});

test("every fourth hit earns the item shown, up to three of each", () => {
  const match = rigged("a".repeat(40), { stock, rewards: ["bomb", "hint"] });
  const earned = [];
  for (let hit = 1; hit <= 17; hit++) {
    const shown = match.hud().reward;
    for (const { type, item } of move(match)) if (type === "itemEarned") earned.push([hit, item, shown]);
  }
  expect(earned).toEqual(
    [
      [4, "bomb"],
      [8, "hint"],
      [12, "hint"],
    ].map(([hit, item]) => [hit, item, { item, hits: 1 }]),
  );
  expect(match.hud()).toMatchObject({ stock: { bomb: 3, hint: 3 }, reward: null });
});

test("still water stops the clock only during a chain", () => {
  const match = rigged("aabbcc", { twist: "stillWater", timeLimitMs: 20_000 });
  move(match);
  wait(match, 1000);
  move(match);
  wait(match, 3000);
  expect(match.hud().clock.leftMs).toBe(18_000);
});

test("lanternlight leaves only the tiles near the last pair unveiled", () => {
  const match = rigged("aabbccddee", { twist: "lanternlight" });
  link(match, 0, 0, 0, 1);
  wait(match, 300);
  expect(seen(match)).toBe("bbc~~~~~");
  link(match, 0, 8, 0, 9);
  wait(match, 300);
  expect(seen(match)).toBe("~~~cdd");
});

test("the carousel makes a half turn after the sixth pair, walls too", () => {
  const match = rigged("aaaaaaaaaaaa/bbcc#.......", { twist: "carousel" });
  for (let pair = 0; pair < 5; pair++) move(match);
  expect(typesOf(move(match))).toContain("boardTurned");
  expect(textIn(match)).toBe(".......#ccbb/............");
});

test("a ring comes at a quarter, adds time, and leaves the board clearable", () => {
  const ring = stage("??????\n?....?\n?....?\n??????", false);
  const match = rigged("....../.aabb./.ccdd./......", { timeLimitMs: 9000, stages: [ring] });
  expect(match.view().inset).toBe(1);
  for (let pair = 0; pair < 2; pair++) move(match);
  expect(match.pendingAnswer()).toBeNull();
  move(match);
  expect(answer(match)).toEqual([{ type: "stageBegan", stage: 1, fresh: false }]);
  expect(textIn(match).split("/")[2].slice(1, 5)).toBe("..dd");
  expect([match.view().inset, match.hud().pairsLeft, match.hud().clock.leftMs]).toEqual([0, 9, 39_000]);
  expect(finish(solve(boardIn(match), "none")).kind).toBe("clearable");
  playOut(match);
  expect(match.hud().status.outcome).toBe("won");
});

test("a forced reshuffle costs a life, a cleared board gives one, and a dead board with none ends the run", () => {
  const match = rigged("ab/ba", { lives: 1, timeLimitMs: 9000, stages: [stage("??\n??", true)] });
  expect(answer(match)).toContainEqual({ type: "lifeLost", lives: 0 });
  playOut(match);
  const between = reload(match);
  expect(answer(between)).toContainEqual({ type: "stageBegan", stage: 1, fresh: true, bonus: 45 });
  expect(between.hud()).toMatchObject({
    status: { lives: 1, outcome: "playing" },
    tally: { score: 30 + 45 },
    clock: { leftMs: 30_000, started: false },
  });

  const last = rigged("abc/bac", { lives: 0 });
  expect(last.hud().status.outcome).toBe("playing");
  expect(rigged("ab/ba", { lives: 0 }).hud().status.outcome).toBe("lost");
});

test("Marathon is thirteen full boards, one for each shift", () => {
  const match = start({ mode: "marathon", seed: "run" });
  const shifts = [];
  while (match.hud().status.outcome === "playing") {
    expect(match.hud().pairsLeft).toBe(72);
    shifts.push(match.hud().shift);
    const { moves } = finish(solve(boardIn(match), match.hud().shift));
    for (const [from, to] of moves) link(match, Math.floor(from / 16), from % 16, Math.floor(to / 16), to % 16);
    answer(match);
  }
  expect(shifts.toSorted()).toEqual(SHIFT_NAMES.toSorted());
  expect(match.hud()).toMatchObject({ status: { outcome: "won", lives: 18 }, tally: { pairs: 13 * 72 } });
});

test("on every kind of level, saving and loading equals uninterrupted play, and so does the replay", () => {
  const numbers = fc.constantFrom(...CAMPAIGN.map((level) => level.number));
  const property = fc.property(numbers, seeds, fc.nat(24), actions, (number, seed, headStart, script) => {
    const steady = start({ mode: "challenge", number, seed });
    let broken = start({ mode: "challenge", number, seed });
    const opening = Array.from({ length: headStart }, () => [{ type: "move", choice: 0 }, { type: "answer" }]).flat();
    for (const action of opening) for (const match of [steady, broken]) act(match, action);
    for (const action of script) {
      act(steady, action);
      act(broken, action);
      broken = reload(broken);
    }
    expect(stateOf(broken)).toEqual(stateOf(steady));
    const playback = new Playback(throughJson(REPLAY, broken.replay()));
    playback.playTo(steady.nowMs);
    expect(stateOf(playback.boards[0])).toEqual(stateOf(steady));
    expect(oneLine(stateOf(steady).board).replace(/\W/g, "").length % 2).toBe(0);
  });
  check(property, 30);
});
