import { expect, test, vi } from "vitest";
import { persistenceRefused } from "../../src/storage/persistent-storage.ts";
import { openTab } from "../support/records.ts";

test.each([
  ["agrees", { persist: async () => true }, false],
  ["refuses", { persist: async () => false }, true],
  ["fails", { persist: () => Promise.reject(new TypeError("No storage")) }, true],
  ["can't be asked, as over plain HTTP", undefined, true],
])("a browser that %s", async (_, manager, refused) => {
  expect(await persistenceRefused(openTab().store.shared, manager)).toBe(refused);
});

test("a refusal is told once, and the browser is not asked again on a later visit", async () => {
  const persist = vi.fn(async () => false);
  const { store, shared } = openTab();
  const answers = [];
  for (const tab of [store, store, openTab(shared).store])
    answers.push(await persistenceRefused(tab.shared, { persist }));
  expect([answers, persist.mock.calls.length]).toEqual([[true, false, false], 1]);
});
