// The campaign's levels, in the order of their numbers.
import type { CampaignLevel } from "./level.ts";
import { BLOSSOM } from "./levels/blossom.ts";
import { FESTIVAL } from "./levels/festival.ts";
import { GORGE } from "./levels/gorge.ts";
import { HIDDEN } from "./levels/hidden.ts";
import { MIST } from "./levels/mist.ts";
import { SNOW } from "./levels/snow.ts";
import { OUTLINE } from "./outline.ts";
import { BLOSSOM_PATH } from "./paths/blossom.ts";
import { FESTIVAL_PATH } from "./paths/festival.ts";
import { GORGE_PATH } from "./paths/gorge.ts";
import { MIST_PATH } from "./paths/mist.ts";
import { SNOW_PATH } from "./paths/snow.ts";

const MAIN_ROAD = [...BLOSSOM, ...GORGE, ...SNOW, ...MIST, ...FESTIVAL];
const SIDE_PATHS = [...BLOSSOM_PATH, ...GORGE_PATH, ...SNOW_PATH, ...MIST_PATH, ...FESTIVAL_PATH];

const DESIGNS = [...MAIN_ROAD, ...HIDDEN, ...SIDE_PATHS];

export const CAMPAIGN: readonly CampaignLevel[] = DESIGNS.map((design) => ({
  ...OUTLINE[design.number - 1],
  ...design,
}));
