import { expect, test } from "vitest";
import { allowsName } from "../../src/server/name-filter.ts";

test.each([
  ...["", "Ada", "Shitao", "Li Shiting", "Yamashita", "Scunthorpe", "Cassandra", "Dickens", "Zoë", "Nguyễn", "Hancock"],
  ...["小明", "曹操", "妈妈", "小傻瓜", "草莓", "連連看高手", "فاطمة", "علی\u200cرضا", "👩‍👩‍👧", "❤️", "<b>Ada</b>"],
])("%j may be shown", (name) => {
  expect(allowsName(name)).toBe(true);
});

test.each([
  ...[
    "fuck",
    "FuUuCk you",
    "sh1t",
    "ｓｈｉｔ",
    "sh\u200dit",
    "Shitao shit",
    "傻逼",
    "傻 * 逼",
    "傻b",
    "他媽的",
    "NMSL",
  ],
  ...["a\nb", "a\0", "\u202eadA", "a\u2066b", "a\u200fb", "\u3164", "\u200d", "\ud800", `e${"\u0301".repeat(9)}`],
])("%j is refused", (name) => {
  expect(allowsName(name)).toBe(false);
});
