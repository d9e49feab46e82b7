// Rush: one minute for the highest score, on small boards that follow each other with no wait.

import * as v from "valibot";
import { USUAL_RULES } from "../../content/rules.ts";
import type { Rules, Stage } from "../../model/game.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import type { Mode } from "../mode.ts";

const SECONDS = 60;
const GRID = { rows: 7, cols: 10 };
/** More boards than anybody clears in the time. */
const BOARDS = 24;

/** The first boards. The last of them is repeated. */
const SIZES = [
  { rows: 5, cols: 8, kinds: 7 },
  { rows: 5, cols: 8, kinds: 9 },
  { rows: 5, cols: 10, kinds: 11 },
  { rows: 7, cols: 8, kinds: 13 },
  { rows: 7, cols: 10, kinds: 16 },
];

/** A rectangle of tiles in the middle of the grid. */
function boardNumber(index: number): Pick<Stage, "shape" | "kinds" | "shift"> {
  const { rows, cols, kinds } = SIZES[Math.min(index, SIZES.length - 1)];
  const side = ".".repeat((GRID.cols - cols) / 2);
  const margin = new Array<string>((GRID.rows - rows) / 2).fill(".".repeat(GRID.cols));
  const tiles = new Array<string>(rows).fill(side + "?".repeat(cols) + side);
  return { shape: [...margin, ...tiles, ...margin].join("\n"), kinds, shift: "none" };
}

const RULES: Partial<Rules> = {
  stock: { ...USUAL_RULES.stock, shuffle: 0 },
  stages: Array.from({ length: BOARDS - 1 }, (_, index) => ({ ...boardNumber(index + 1), fresh: true, timeMs: 0 })),
  festival: "plain",
  winsAtTimeOut: true,
};

const LEADERBOARD: Leaderboard = { id: "rush", modeName: "rush", rankings: ["score"], countsLosses: false };

const requestSchema = v.object({
  mode: v.literal("rush"),
  seed: seedSchema,
  /** A seed from a link may have been played before, so its game is not ranked. */
  practice: v.boolean(),
});

export const rush: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "rush",
  requestSchema,
  card: {},
  leaderboards: [LEADERBOARD],
  fromLink: ({ query, seed }) => ({ mode: "rush", seed, practice: Boolean(query.get("seed")) }),
  fromMenu: ({ seed }) => ({ mode: "rush", seed, practice: false }),
  describe: ({ mode, seed, practice }) => ({
    plan: { ...boardNumber(0), ice: "", time: SECONDS },
    seed,
    rules: RULES,
    music: "rush",
    link: { mode },
    leaderboard: LEADERBOARD,
    practice,
    restartsAtOnce: true,
    restarted: (newSeed) => ({ mode, seed: newSeed, practice: false }),
  }),
};
