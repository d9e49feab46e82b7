// Prints the time and the three scores that each level should have.
import { readOptions } from "./options.ts";
import { propose } from "./proposal.ts";

const { levels, seedsFor } = readOptions("tune");
for (const level of levels) {
  const { time, stars } = propose(level, seedsFor(level));
  console.log(`${level.number}: time: ${time}, stars: [${stars.join(", ")}]`);
}
