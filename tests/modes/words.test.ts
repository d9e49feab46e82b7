// Word pairs, from a link to a win.
import fc from "fast-check";
import { expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { listText, MAX_LIST_BYTES, sharedFaces } from "../../src/model/word-pairs.ts";
import { readAddress } from "../../src/modes/address-text.ts";
import { wordsRequest } from "../../src/modes/descriptors/words.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { cellAt, finish, solve } from "../../src/rules/index.ts";
import { seeds } from "../support/boards.ts";
import { boardIn, link, move, playOut, reload, start, use } from "../support/games.ts";
import { Network, startMatch } from "../support/network.ts";
import { check } from "../support/property.ts";

const listOf = (count) => listText(Array.from({ length: count }, (_, line) => [`w${line}`, `义${line}`]));
const opened = (address) => gameInLink(readAddress(address).query, { seed: "fresh", date: "2026-03-11" });

/** The texts of each face that is on the board. */
function textsByFace(board, { words }) {
  const texts = {};
  for (const { face } of board.view().tiles)
    texts[face.symbol] = [...(texts[face.symbol] ?? []), words.pairs.flat()[face.picture]];
  return Object.values(texts).map((both) => both.sort().join("\t"));
}

test("each face is a line's two texts, through moves, a shuffle and a reload, and the win verifies", () => {
  const plays = fc.property(fc.integer({ min: 3, max: 40 }), seeds, (pairs, seed) => {
    const list = listOf(50);
    let game = start(wordsRequest({ words: list, pairs: `${pairs}` }, seed));
    expect(finish(solve(boardIn(game), "none")).kind).toBe("clearable");
    move(game);
    use(game, "shuffle");
    game = reload(game);
    const lines = textsByFace(game.board, game.setup);
    expect(new Set(lines).size).toBe(pairs - 1);
    expect(list.split("\n")).toEqual(expect.arrayContaining(lines));
    playOut(game);
    expect(verifyReplay(stamp(REPLAY, game.replay()))).toMatchObject({ ok: true, won: true });
  });
  check(plays, 12);
});

test("tiles that read the same are interchangeable", () => {
  const pairs = [
    ["4×6", "24"],
    ["5×5", "25"],
    ["2×12", "two dozen"],
    ["24", "two dozen"],
  ];
  const [first, second, ...rest] = sharedFaces(pairs);
  expect(rest).toEqual([first, first]);
  expect(second).not.toBe(first);

  const game = start(wordsRequest({ words: "4×6\t24\n3×8\t24" }, "s"));
  expect(textsByFace(game.board, game.setup)).toEqual(["24\t24\t3×8\t4×6"]);
  link(game, 0, 0, 0, 1);
  expect(game.hud().pairsLeft).toBe(1);
});

test("highlighting a word does not give its partner away", () => {
  const game = start(wordsRequest({ words: listOf(6) }, "s"));
  expect(game.send({ type: "spot", cell: { row: 0, col: 0 } })).toMatchObject([{ type: "faceSpotted", count: 1 }]);
});

test.each(["", "。快来玩", ").", "?from=singlemessage"])("a link with %j after it keeps every character", (stray) => {
  const words = "Paris?x=1\t<b>&amp;</b>\nC#\t(100%)\n1+1\t二。\nمرحبا\t👨‍👩‍👧";
  const request = wordsRequest({ words, pairs: "3", time: "90" }, "Seed");
  expect(opened(queryFor(request) + stray)).toEqual({
    mode: "words",
    set: { list: words, pairs: 3 },
    time: 90,
    seed: "Seed",
  });
});

test("a link that was typed by hand may have commas", () => {
  expect(opened("?mode=words&words=Cat,猫%0ADog,狗").set).toEqual({ list: "Cat\t猫\nDog\t狗", pairs: 2 });
});

test.each([
  ["words=cat,猫", /at least 2 pairs/],
  [`words=${"a,b%0A".repeat(MAX_LIST_BYTES)}`, /at most 2500 bytes/],
  ["words=cat,猫%0Adog", /Line 2/],
  ["words=cat,猫%0Adog,狗&pairs=3", /number of pairs.*2 to 2/],
])("bad link %# is refused with its cause", (query, cause) => {
  expect(() => opened(`?mode=words&${query}`)).toThrow(cause);
});

test("a room plays the longest list, with the same words on every board", async () => {
  const network = new Network("s");
  const words = wordsRequest({ words: listOf(194), pairs: "6" }, "").set;
  expect(new TextEncoder().encode(JSON.stringify(words.list)).length).toBeGreaterThan(MAX_LIST_BYTES - 20);
  const browsers = await startMatch(network, [{}, {}], { words, attacks: false });
  await network.run(4200);
  const [host, guest] = browsers.map(({ round }) => round.own);
  const lines = textsByFace(host.boards[0], host.setup);
  expect([lines.length, textsByFace(guest.boards[0], guest.setup)]).toEqual([6, lines]);
  expect(words.list.split("\n")).toEqual(expect.arrayContaining(lines));

  const { board } = guest.boards[0].position();
  for (const place of finish(solve(board, "none")).moves.flat())
    guest.submit({ type: "press", cell: cellAt(board, place) });
  await network.run(1000);
  expect(network.room.series.round.refereed.boards.map((seat) => seat.hud().pairsLeft)).toEqual([6, 0]);
});
