import { expect, test } from "vitest";
import { SEAL_DESIGNS } from "../../scripts/art/seals/designs.ts";

const DESIGNS = Object.values(SEAL_DESIGNS);
const different = (part) => new Set(DESIGNS.map((design) => JSON.stringify(part(design)))).size;

test("no two seals are cut the same way from the same stone, or have the same motif", () => {
  expect(different(({ stone, cut }) => [stone, cut])).toBe(30);
  expect(different(({ motif }) => motif("line", "ground"))).toBe(30);
});
