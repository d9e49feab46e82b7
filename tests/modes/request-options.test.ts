// Retry and the Festival's setting hold in every mode.
import { describe, expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { DEFAULT_SETTINGS } from "../../src/formats/settings.ts";
import { resultOf } from "../../src/match/result.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { readAddress } from "../../src/modes/address-text.ts";
import { countsUnfinished, gameInfo, retried } from "../../src/modes/game-info.ts";
import { MODES } from "../../src/modes/index.ts";
import { checkLook, lookInLink } from "../../src/modes/links.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { move, reload, start, wait } from "../support/games.ts";

const context = { settings: DEFAULT_SETTINGS, summary: EMPTY_SUMMARY, seed: "s", today: "2026-03-11" };
const under = (request, festival) => gameInfo(request).withSettings({ ...DEFAULT_SETTINGS, festival });

describe.each(MODES)("$name", (mode) => {
  const request = mode.fromMenu(context);

  test("a retry is the same deal, and stays practice through a save, until a restart", () => {
    const game = start(under(retried(request), true));
    expect({ ...game.setup, request }).toEqual(start(request).setup);
    wait(game, 3000);
    move(game);
    const { match, setup } = reload(game);
    expect(resultOf(match, "id", 0)).toMatchObject({ level: null, date: null });
    expect(countsUnfinished(gameInfo(setup.request), 10)).toBe(false);
    expect(gameInfo(gameInfo(setup.request).restarted("new")).practice).toBe(false);
  });

  test("the setting turns Festivals off and on again, and such a game verifies", () => {
    const off = start(under(request, false));
    expect(off.setup.rules.festival).toBe("none");
    expect(verifyReplay(JSON.parse(JSON.stringify(stamp(REPLAY, off.replay())))).ok).toBe(true);
    expect(start(under(off.setup.request, true)).setup).toEqual(start(request).setup);
  });
});

test("Versus has no Festival", () => {
  expect(start(MODES.find(({ name }) => name === "versus").fromMenu(context)).setup.rules.festival).toBe("none");
});

test("a link turns Festivals off however it was typed or forwarded, and another value is named", () => {
  for (const end of ["festival=off", "Festival=OFF", "festival=off。", "festival=off?from=singlemessage"])
    expect(lookInLink(readAddress(`?mode=classic&${end}`).query).festival).toBe(false);
  expect(lookInLink(readAddress("?mode=classic&festival=on").query).festival).toBeUndefined();
  expect(() => checkLook(new URLSearchParams("festival=never"), [])).toThrow("“never”. Choose from: on, off");
});
