// Finds a level's whole design. Only the first chapter's come with the first board, and the rest are extras.

import { CAMPAIGN } from "#extra/content/campaign/index.ts";
import type { CampaignLevel } from "../content/campaign/level.ts";
import { BLOSSOM } from "../content/campaign/levels/blossom.ts";
import { levelPlace } from "../progress/campaign.ts";

export function isInFirstChapter(number: number): boolean {
  return number <= BLOSSOM.length;
}

/** In a browser, call it only for a game that has been opened. A page that shows other levels imports `CAMPAIGN`. */
export function campaignLevel(number: number): CampaignLevel {
  return { ...levelPlace(number), ...(isInFirstChapter(number) ? BLOSSOM : CAMPAIGN)[number - 1] };
}
