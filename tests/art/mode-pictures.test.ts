import { expect, test } from "vitest";
import { MODE_PICTURES } from "../../scripts/art/modes/pictures.ts";
import { MODES } from "../../src/modes/index.ts";

test("at most four modes have a large card, and each of those has its picture", () => {
  const large = MODES.filter(({ card }) => !card.icon).map(({ name }) => name);
  expect(large.length).toBeLessThanOrEqual(4);
  expect(Object.keys(MODE_PICTURES).sort()).toEqual(large.sort());
});
