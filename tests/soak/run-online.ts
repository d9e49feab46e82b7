// `npm run soak:online -- [MATCHES]` plays that many rough matches, and as many between a near and a far player.
import { farPlayersShare, playRoughMatch } from "./online-matches.ts";

const matches = Number(process.argv[2] ?? 1000);

const counts = {};
for (let match = 0; match < matches; match++) {
  await playRoughMatch(`rough-${match}`, counts).catch((error) => {
    console.error(`The match rough-${match} failed.`);
    throw error;
  });
}
console.log(`${matches} matches: every browser, the server and a replay agree. They held`, counts);

let wins = 0;
for (let match = 0; match < matches; match++) wins += await farPlayersShare(`fair-${match}`, match % 2);
const percent = (100 * wins) / matches;
console.log(`The player 300 ms away won ${percent.toFixed(1)}% of ${matches} matches. The target is 45 to 55%.`);
if (percent < 45 || percent > 55) process.exitCode = 1;
