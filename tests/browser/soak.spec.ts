// SOAK_INPUTS and SOAK_SEED make it the long soak.
import { soakBrowser } from "../soak/browser.ts";
import { expect, test } from "./game.ts";

const inputs = Number(process.env.SOAK_INPUTS ?? 150);

test.use({ picture: "SOAK_INPUTS" in process.env });

test(`a monkey's ${inputs} inputs break nothing, among every kind of upset`, async ({ game }) => {
  test.setTimeout(120_000 + inputs * 1000);
  const counts = await soakBrowser(game, process.env.SOAK_SEED ?? "soak", inputs);
  console.log(counts);
  expect(Object.keys(counts.upsets)).toHaveLength(10);
  expect(counts.screens.playing).toBeGreaterThan(0);
});
