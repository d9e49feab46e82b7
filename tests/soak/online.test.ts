import { expect, test } from "vitest";
import { playRoughMatch } from "./online-matches.ts";

test("over a bad network, every browser, the server and a replay agree on every board and placing", async () => {
  const counts = {};
  for (let match = 0; match < 8; match++) await playRoughMatch(`rough-${match}`, counts);
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(["stall", "cut", "silence", "reload", "attack", "halt"]));
});
