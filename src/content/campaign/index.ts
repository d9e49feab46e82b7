// The campaign's levels, in the order of their numbers.
import type { CampaignLevel } from "./level.ts";
import { BLOSSOM } from "./levels/blossom.ts";
import { FESTIVAL } from "./levels/festival.ts";
import { GORGE } from "./levels/gorge.ts";
import { HIDDEN } from "./levels/hidden.ts";
import { MIST } from "./levels/mist.ts";
import { SNOW } from "./levels/snow.ts";

export const CAMPAIGN: readonly CampaignLevel[] = [...BLOSSOM, ...GORGE, ...SNOW, ...MIST, ...FESTIVAL, ...HIDDEN];
