// Prints the time and the three scores that each level should have.
import { readOptions } from "./options.ts";
import { propose, runsOf } from "./proposal.ts";
import { BEGINNER } from "./simulate.ts";

const { levels, seedsFor } = readOptions("tune");
for (const level of levels) {
  const { time, stars } = propose(level, (pace) =>
    runsOf(level, seedsFor(level), pace === "beginner" ? BEGINNER : { pace }),
  );
  console.log(`${level.number}: time: ${time}, stars: [${stars.join(", ")}]`);
}
