import { expect, test } from "vitest";
import { soakSimulation } from "./simulation.ts";

test("a short soak of the simulation plays every mode without a fault", () => {
  const { endings } = soakSimulation("short", 3000);
  const modesWith = (ending) => Object.values(endings).filter((counts) => counts[ending] > 0).length;
  expect(modesWith("won")).toBeGreaterThan(2);
  expect(modesWith("lost")).toBeGreaterThan(2);
});
