// Links and data that players have from the first release. If a test fails, mend the code and leave the fixtures alone.

import { describe, expect, test } from "vitest";
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { open } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { unpackReplay } from "../../src/formats/replay-link.ts";
import { SAVE } from "../../src/formats/save.ts";
import { Match } from "../../src/match/match.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { releasedClock } from "../../src/match/released-clocks.ts";
import { outcomeOf } from "../../src/match/standings.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { outcomeFor } from "../../src/model/placings.ts";
import { peopleSeats } from "../../src/model/players.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { openText } from "../../src/storage/files.ts";
import { throughJson } from "../support/games.ts";
import { matchOf, reloaded } from "../support/matches.ts";
import { fixture, openTab, throughFile } from "../support/records.ts";

const released = (name) => JSON.parse(fixture(`release-1/${name}.json`));

function figuresOf(board) {
  const { tally, clock, combo, status } = board.hud();
  const { score, pairs } = tally;
  const { playedMs, leftMs } = clock;
  return {
    board: board.snapshot().board,
    score,
    pairs,
    playedMs,
    leftMs,
    bestCombo: combo.best,
    outcome: status.outcome,
  };
}

test.each(released("links"))("the link $query deals as it did on $date", ({ query, date, expected }) => {
  const match = matchOf(gameInLink(new URLSearchParams(query), { seed: "unused", date }));
  // The levels' clocks have been retuned, and the released ones are kept for verifying replays.
  const rules = { ...match.setup.rules, ...releasedClock(match.setup.request) };
  expect({ ...match.setup, rules, boards: match.boards.length }).toMatchObject(expected);
});

describe.each(released("replays"))("the replay of $name", ({ file, link, expected }) => {
  test("plays to the same end, from its file, its link and a new export", async () => {
    const replay = open(REPLAY, file);
    expect(throughJson(REPLAY, replay)).toEqual(replay);
    expect(link ? unpackReplay(link) : replay).toEqual(replay);
    expect(replay.earlier?.length).toBe(file.earlier?.length);
    const playback = new Playback(replay);
    playback.playTo(replay.endMs);
    expect({ outcome: outcomeOf(playback.boards, 0), boards: playback.boards.map(figuresOf) }).toMatchObject(expected);
  });

  test("can be raced, and the ghost does all that the player did", () => {
    const race = reloaded(matchOf(raceAgainst(open(REPLAY, file))));
    race.advanceTo(file.endMs + COUNTDOWN_MS + 1000);
    const { board, pairs } = expected.boards[0];
    expect(figuresOf(race.boards[1])).toMatchObject({ board, pairs });
  });
});

// Version 1 did not record the order of two boards' steps within a tick, so those replays are only sure to be watchable.
test.each(released("replays").filter(({ file }) => !file.rival))(
  "the replay of $name verifies",
  ({ file, expected }) => {
    const [{ score, playedMs }] = expected.boards;
    expect(verifyReplay(file)).toEqual({ ok: true, won: expected.outcome === "won", score, playedMs });
  },
);

test.each(released("saves"))(
  "the save of $name resumes, and goes on as it would have",
  ({ file, expected, continued }) => {
    const match = reloaded(Match.resume(open(SAVE, file)));
    expect({ boards: match.boards.map(figuresOf), undos: match.boards[0].undos }).toMatchObject(expected);
    for (const seat of peopleSeats(match.sources)) match.answer(seat);
    match.advanceTo(match.nowMs + continued.waitMs);
    expect(match.boards.map(figuresOf)).toMatchObject(continued.boards);
  },
);

test("the export is imported whole, and survives another export", async () => {
  const old = released("backup");
  const { store, troubles } = openTab();
  await mergeBackup(store, (await openText(fixture("release-1/backup.json"))).backup);
  const backup = await throughFile(await backupOf(store));
  const byId = (records) =>
    Object.fromEntries(records.map(({ format: _, version: __, ...record }) => [record.id, record]));
  const withOutcome = ({ versus, ...result }) => ({
    ...result,
    ...(versus && {
      versus: { opponent: versus.opponent, duel: versus.duel, outcome: outcomeFor(versus.placings, 0) },
    }),
  });
  expect(byId([backup.settings])).toMatchObject(byId([old.settings]));
  expect(byId(backup.results.map(withOutcome))).toEqual(byId(old.results));
  expect(byId(backup.boards)).toEqual(byId(old.boards));
  expect(byId(backup.saves)).toEqual(byId(old.saves.map((save) => open(SAVE, save))));
  expect(byId(backup.replays)).toEqual(
    byId(old.replays.map(({ id, replay }) => ({ id, replay: open(REPLAY, replay) }))),
  );
  expect([...troubles]).toEqual([]);
});
