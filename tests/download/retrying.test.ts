import { expect, test } from "vitest";
import { DownloadError, retrying } from "../../src/download/retrying.ts";

test("a module that a simulated browser remembers as failed is asked for under a new address", async () => {
  const address = new URL("../../bin/addresses.js", import.meta.url).href;
  const load = retrying(() => Promise.reject(new TypeError(`Failed to fetch dynamically imported module: ${address}`)));
  await expect(load()).rejects.toThrow(DownloadError);
  expect(await load()).toHaveProperty("addresses");
});

test("where the error names no address, the same import is tried again", async () => {
  const answers = [() => Promise.reject(new TypeError("Importing a module script failed.")), async () => "module"];
  const load = retrying(() => answers.shift()());
  await expect(load()).rejects.toThrow(DownloadError);
  expect(await load()).toBe("module");
});
