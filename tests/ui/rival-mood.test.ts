import { expect, test } from "vitest";
import { rivalMood } from "../../src/ui/rivals/mood.ts";

const board = (combat) => ({ hud: { combat: { threat: null, lockMs: 0, blindMs: 0, ...combat } } });
const moodOf = ({ player, rival, ...game }) =>
  rivalMood({ outcome: null, lead: 0, boards: [board(player), board(rival)], ...game });

test("the rival is calm while the race is close, and then follows the lead", () => {
  expect([-2, -1, 0, 1, 2].map((lead) => moodOf({ lead }))).toEqual(["pleased", "calm", "calm", "calm", "worried"]);
});

test("an attack counts for more than the lead, and one on the rival most", () => {
  expect(moodOf({ lead: 9, player: { blindMs: 100 } })).toBe("pleased");
  expect(moodOf({ lead: -9, player: { lockMs: 100 }, rival: { threat: { attack: "mirror" } } })).toBe("worried");
});

test("the end of the match settles the face", () => {
  const moods = ["won", "lost", "drawn"].map((outcome) => moodOf({ outcome, rival: { lockMs: 100 } }));
  expect(moods).toEqual(["beaten", "pleased", "calm"]);
});
