// What goals add to the game's screen. It is downloaded when a game first has any.
import { lazyModule } from "../lazy.ts";

export const GOAL_PARTS = lazyModule(() => import("../goals/in-play.ts"))("IN_PLAY");
