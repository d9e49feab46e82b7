// Downloads the parts of the game's screen that no first board shows. Play does not wait for them.
import { useLayoutEffect, useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { lazyModule } from "../lazy.ts";

const LATER_PARTS = lazyModule(() => import("./later-parts.ts"))("LATER_PARTS");

/** null until they have arrived, when the component is rendered again. A pause or a new game retries a failed download. */
export function useLaterParts(needed: boolean): ReturnType<typeof LATER_PARTS.get> {
  const { pages, game } = useUi().state;
  const [, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (needed && !LATER_PARTS.get()) void LATER_PARTS.load().then(setLoaded);
  }, [needed, pages.length, game?.setup]);
  return LATER_PARTS.get();
}
