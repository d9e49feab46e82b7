// Brings the whole summary up to date, with its seals and graphs. The first download leaves their rules out.
import type { Leaderboard } from "./leaderboards.ts";
import { sealMarksWith } from "./seals.ts";
import type { Changes, Summary } from "./summary.ts";
import { summaryWith } from "./summary.ts";
import { trendWith } from "./trends.ts";

export function chronicledWith(summary: Summary, changes: Changes, boards: readonly Leaderboard[]): Summary {
  const { seals, trends } = summary.chronicle;
  const { added } = changes;
  return {
    ...summaryWith(summary, changes, boards),
    chronicle: {
      seals: sealMarksWith(seals, added),
      trends: Object.fromEntries(boards.map((board) => [board.id, trendWith(trends[board.id], added, board)])),
    },
  };
}
