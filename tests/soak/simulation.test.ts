import { expect, test } from "vitest";
import { soakSimulation } from "./simulation.ts";

test("a short soak of the simulation plays every mode without a fault", () => {
  const { sent, endings } = soakSimulation("short", 3000);
  expect(sent).toBeGreaterThanOrEqual(3000);
  const games = Object.values(endings).map(({ won, lost, drawn, left }) => won + lost + drawn + left);
  expect(Math.min(...games)).toBeGreaterThan(0);
});
