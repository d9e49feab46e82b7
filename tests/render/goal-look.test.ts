// What the goals add to the sprite pass.
import { expect, test } from "vitest";
import { FIRECRACKER_PICTURES, KEY_PICTURES, ORDER_PICTURES } from "../../src/content/goal-pictures.ts";
import { glyphSlot, PICTURE_SLOTS } from "../../src/render/board/atlas.ts";
import { sceneOf } from "../../src/render/board/board-scene.ts";
import { GOAL_LOOK } from "../../src/render/goals/goal-look.ts";
import { GOAL_PICTURES, slotOf } from "../../src/render/goals/slots.ts";
import { FACE_SYMBOLS, GOAL_FACES } from "../../src/rules/index.ts";
import { link, startSetup, wait } from "../support/games.ts";
import { dealLevel, EVERYTHING, faceOf, withGoalsOn } from "../support/goals.ts";
import { boardOf, frameOf, LARGE } from "./frames.ts";

function spritesOf(match, reducedMotion = false) {
  const sprites = [];
  GOAL_LOOK.putSprites((sprite) => sprites.push(sprite), {
    ...sceneOf(frameOf([boardOf(match, LARGE)]), 0),
    reducedMotion,
  });
  return sprites;
}

test("a deal's keys and firecrackers find their pictures in the atlas, and no picture takes a digit's slot", () => {
  const { pictures } = dealLevel(EVERYTHING, "atlas").setup;
  const dealt = GOAL_FACES.map((face) => pictures.indexOf(FACE_SYMBOLS[face]));
  expect([...KEY_PICTURES, ...FIRECRACKER_PICTURES].map(slotOf)).toEqual(dealt);
  expect(pictures.length).toBe(PICTURE_SLOTS);
  expect(Math.min(...GOAL_PICTURES.map(slotOf))).toBeGreaterThan(Math.max(...[..."0123456789+"].map(glyphSlot)));
});

test("an order's tag does not give away a veiled face", () => {
  const { setup } = withGoalsOn("abab", {
    orders: { table: [{ face: faceOf("a"), served: false }], served: 0, guests: 1 },
  });
  const tags = (veils) =>
    spritesOf(startSetup({ ...setup, veils })).filter(({ value }) => value === slotOf(ORDER_PICTURES[0]));
  expect([tags("").length, tags("*...").length]).toEqual([2, 1]);
});

test("a freed lantern rises past the edge, but with reduced motion it stays there", () => {
  const match = withGoalsOn("aabb/#cc.", { lanterns: { places: [4], total: 1 } }, { shift: "up" });
  link(match, 0, 0, 0, 1);
  wait(match, 1200);
  const height = (reducedMotion) => spritesOf(match, reducedMotion).find(({ shape }) => shape === "lantern").at.y;
  expect(height(false)).toBeLessThan(0);
  expect(height(true)).toBe(LARGE.cell / 2);
});
