// Prints every feature in the build that the oldest supported browsers lack, and fails if there is one.
import { FLOOR } from "../browsers/floor.ts";
import { builtFiles, floorFaults } from "../browsers/floor-faults.ts";

const faults = floorFaults(await builtFiles());
if (faults.length > 0) {
  console.error(`Chrome ${FLOOR.chrome} or Safari ${FLOOR.safari} lacks these:\n${faults.join("\n")}`);
  console.error("Do without each or, if the game is whole where it is missing, say why in scripts/browsers/floor.ts.");
  process.exitCode = 1;
}
