// Downloads the goals' pictures, words and strip when a game first needs them. That game waits until they are drawn.

import type { Art } from "../../render/frame.ts";
import { GOAL_PARTS } from "../../ui/game/goal-parts.ts";
import { lazyModule } from "../../ui/lazy.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";

const GOAL_LOOK = lazyModule(() => import("../../render/goals/goal-look.ts"))("GOAL_LOOK");

export class GoalDownload {
  readonly #router: Router;
  #state: "absent" | "coming" | "here" = "absent";
  #extended: { plain: Art; art: Art } | null = null;

  constructor(router: Router, alerts: Alerts, arrived: () => void) {
    this.#router = router;
    router.events.on("change", async () => {
      if (!this.needed || this.#state !== "absent") return;
      this.#state = "coming";
      router.setPictureReady(false);
      const loaded = await Promise.all([GOAL_LOOK.load(), GOAL_PARTS.load()]);
      this.#state = loaded.every(Boolean) ? "here" : "absent";
      if (this.#state === "here") arrived();
      else if (this.needed) {
        router.mainMenu();
        alerts.raise({ kind: "trouble", trouble: "download" });
      }
    });
  }

  /** Whether the game on screen has goals. */
  get needed(): boolean {
    return this.#router.session?.setup.rules.goals !== undefined;
  }

  /** A theme's art with the goals' look, once that is here. The same art always gives the same object. */
  addTo(plain: Art | null): Art | null {
    const goals = GOAL_LOOK.get();
    if (!plain || !goals || this.#state !== "here") return plain;
    if (this.#extended?.plain !== plain) this.#extended = { plain, art: { ...plain, goals } };
    return this.#extended.art;
  }
}
