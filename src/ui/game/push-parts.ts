// What the push rule adds to the game's screen. It is downloaded when a game first has that rule.
import { lazyModule } from "../lazy.ts";

export const PUSH_PARTS = lazyModule(() => import("./push-words.tsx"))("PUSH_WORDS");
