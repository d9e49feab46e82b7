// Measures the production build beside its baselines. `npm run bench -- NAME...` runs only those rows, and
// `--gpu` draws on the machine's GPU. It fails if a target is missed.
import { parseArgs } from "node:util";
import { formatFigure, meetsTarget, type Row } from "./figures.ts";
import { Lab } from "./lab.ts";
import { bytes } from "./rows/bytes.ts";
import { cpu } from "./rows/cpu.ts";
import { deals } from "./rows/deals.ts";
import { draws } from "./rows/draws.ts";
import { entities } from "./rows/entities.ts";
import { frames } from "./rows/frames.ts";
import { heap } from "./rows/heap.ts";
import { leaderboards } from "./rows/leaderboards.ts";
import { moves } from "./rows/moves.ts";
import { opening } from "./rows/opening.ts";
import { press } from "./rows/press.ts";
import { presses } from "./rows/presses.ts";
import { records } from "./rows/records.ts";
import { rooms } from "./rows/rooms.ts";
import { script } from "./rows/script.ts";
import { sound } from "./rows/sound.ts";
import { stalls } from "./rows/stalls.ts";
import { stillness } from "./rows/stillness.ts";
import { zen } from "./rows/zen.ts";

const ROWS: Record<string, Row> = {
  script,
  cpu,
  frames,
  draws,
  press,
  sound,
  stillness,
  bytes,
  opening,
  moves,
  zen,
  presses,
  deals,
  stalls,
  heap,
  entities,
  records,
  rooms,
  leaderboards,
};

const { values: flags, positionals: asked } = parseArgs({
  options: { gpu: { type: "boolean" } },
  allowPositionals: true,
});
const usualRows = Object.keys(ROWS).filter((name) => flags.gpu || name !== "frames");
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}

const lab = await Lab.start(flags);
try {
  console.log(await lab.describe());
  for (const name of asked.length > 0 ? asked : usualRows) {
    console.log(`\n${name}`);
    for await (const figure of ROWS[name](lab)) {
      console.log(formatFigure(figure));
      if (!meetsTarget(figure)) process.exitCode = 1;
    }
    await lab.closePages();
  }
} finally {
  await lab.close();
}
