// Enlarging an icon scales its lengths and nothing else.
import { expect, test } from "vitest";
import { enlarged } from "../../scripts/art/noto/enlarge.ts";

test("an arc keeps its rotation and flags", () => {
  expect(enlarged('<path d="M1-.5.25 2a2 3 30 0 1 4 5z"/>', 4)).toBe('<path d="M4 -2 1 8a8 12 30 0 1 16 20z"/>');
});

test("a stroke grows whether its width is inherited or left out", () => {
  expect(enlarged('<g stroke-width="2"><path stroke="red"/></g><path stroke="red"/>', 4)).toBe(
    '<g stroke-width="4"><g stroke-width="8"><path stroke="red"/></g><path stroke="red"/></g>',
  );
});

test("an element that it can't scale is refused", () => {
  expect(() => enlarged('<rect width="2"/>', 4)).toThrow("<rect>");
});
