// The long soak: `npm run soak`, or `npm run soak -- SEED`.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { soakSimulation } from "./simulation.ts";

const seed = process.argv[2] ?? "soak";

const { sent, endings } = soakSimulation(seed, 100_000);
console.log(`The simulation took ${sent} commands without a fault. Its games:`);
console.table(endings);

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const env = { ...process.env, SOAK_SEED: seed, SOAK_INPUTS: "3000" };
process.exitCode = spawnSync(process.execPath, [playwright, "test", "soak"], { env, stdio: "inherit" }).status ?? 1;
