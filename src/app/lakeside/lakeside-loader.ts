// Downloads the lakeside's art and looks once a lantern has been lit, or when its page is opened. Play never waits.

import { createNanoEvents } from "nanoevents";
import { lazyModule } from "../../ui/lazy.ts";
import type { Lakeside, LakesideParts } from "./lakeside.ts";

const CODE = lazyModule(() => import("./lakeside.ts"))("Lakeside");

export class LakesideLoader {
  readonly events = createNanoEvents<{ change(): void }>();
  /** null until it has been downloaded. */
  lakeside: Lakeside | null = null;

  /** The store reports a change at each change of page too, so a download that has failed is soon tried again. */
  constructor(parts: LakesideParts) {
    const { saves, router } = parts;
    saves.events.on("change", async () => {
      if (saves.store.records.summary.totals.lanterns === 0 && router.topPage?.name !== "lakeside") return;
      await CODE.load();
      const Loaded = CODE.get();
      this.lakeside ??= Loaded && new Loaded(parts, () => this.events.emit("change"));
    });
  }
}
