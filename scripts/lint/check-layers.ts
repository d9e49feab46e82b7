// Prints every import that scripts/layers.ts does not allow, and fails if there is one.
import { layerFaults } from "./layer-faults.ts";

const faults = layerFaults(process.cwd());
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
