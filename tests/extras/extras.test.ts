// The parts of the simulation that a browser downloads only for some games.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { RIDDLE_COUNT } from "../../src/content/riddle-count.ts";
import { RIDDLES } from "../../src/content/riddles.ts";
import { isPlain } from "../../src/extras/needs.ts";
import { stamp } from "../../src/formats/format.ts";
import { SAVE } from "../../src/formats/save.ts";
import { MODE_NAMES } from "../../src/modes/index.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { progressOf, start } from "../support/games.ts";

const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "s", date: "2026-01-01" });

const REQUESTS = [
  ...MODE_NAMES.map((mode) => `mode=${mode}&words=a,b%0Ac,d`),
  ...CAMPAIGN.map(({ number }) => `mode=challenge&level=${number}`),
  "mode=zen&rule=push",
  "board=a??a",
].map(linked);

test("without the extras every save passes its check, and every plain game can be played", () => {
  const saves = REQUESTS.map((request) => stamp(SAVE, { id: "game", at: 0, ...progressOf(start(request)) }));
  const command = ["--conditions=browser", "--import=tsx", "tests/extras/without-extras.ts"];
  const output = execFileSync(process.execPath, command, { input: JSON.stringify(saves), encoding: "utf8" });
  const { slotsAreEmpty, pairs } = JSON.parse(output);
  expect(slotsAreEmpty).toBe(true);
  expect(pairs.map((count) => count > 0)).toEqual(REQUESTS.map((request) => isPlain(request)));
});

test("the games that a newcomer starts with are plain", () => {
  for (const mode of ["challenge", "classic", "daily"]) expect(isPlain(linked(`mode=${mode}`)), mode).toBe(true);
});

test("the count of riddles, which is known before they are downloaded, is right", () => {
  expect(RIDDLE_COUNT).toBe(RIDDLES.length);
});
