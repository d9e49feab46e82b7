// What the page does with a leaderboard's entries.

import { afterEach, expect, test, vi } from "vitest";
import { packReplay } from "../../src/formats/replay-link.ts";
import { BoardSimulation } from "../../src/match/board/board-simulation.ts";
import { start } from "../support/games.ts";
import { openTab } from "../support/records.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a race against an entry builds no board before the extras have arrived, since a Rush needs them", async () => {
  const target = packReplay(start({ mode: "rush", seed: "s", practice: false }).replay());
  vi.stubGlobal("location", { href: "http://localhost/" });
  vi.stubGlobal("document", { documentElement: { dataset: { server: "" } }, baseURI: "http://localhost/" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", async () => Response.json({ target }));
  const { createCommunity } = await import("../../src/app/community/community.ts");
  const launcher = { withExtras: vi.fn(), start: vi.fn() };
  const saves = { store: openTab().store, library: {} };
  const built = vi.spyOn(BoardSimulation, "start");

  await createCommunity({ router: {}, launcher, saves }, () => {}).race("abcdefghijkl");
  expect(built).not.toHaveBeenCalled();
  launcher.withExtras.mock.lastCall[0]();
  expect(launcher.start).toHaveBeenCalledWith(expect.objectContaining({ mode: "race" }));
});
