// The command line that the campaign's scripts share: `[--games N] [--seeds WORD] [LEVEL...]`.
import { parseArgs } from "node:util";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import type { CampaignLevel } from "../../src/content/campaign/level.ts";
import { campaignLevel } from "../../src/modes/campaign-level.ts";

export type Options = Readonly<{ levels: readonly CampaignLevel[]; seedsFor: (level: CampaignLevel) => string[] }>;

/** Each script has its own `seeds` word, so that levels are never measured on the deals they were tuned on. */
export function readOptions(seeds: string): Options {
  try {
    const { values, positionals } = parseArgs({
      options: { games: { type: "string", default: "300" }, seeds: { type: "string", default: seeds } },
      allowPositionals: true,
    });
    const length = Number(values.games);
    if (!Number.isInteger(length) || length < 1) throw new Error(`“${values.games}” is not a number of games.`);
    return {
      levels: positionals.length > 0 ? positionals.map((number) => campaignLevel(Number(number))) : CAMPAIGN,
      seedsFor: ({ number }) => Array.from({ length }, (_, game) => `${values.seeds}-${number}-${game}`),
    };
  } catch (error) {
    console.error(`${(error as Error).message}\nOptions: [--games N] [--seeds WORD] [LEVEL...]`);
    process.exit(2);
  }
}
