// Property tests with a fixed seed. PROPERTY_SEED and PROPERTY_RUNS (a multiplier) explore further.
import fc from "fast-check";

export function check(property, runs) {
  const seed = Number(process.env.PROPERTY_SEED ?? 1);
  return fc.assert(property, { seed, numRuns: runs * Number(process.env.PROPERTY_RUNS ?? 1) });
}
