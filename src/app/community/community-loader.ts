// The way to the leaderboards, circles and short links. Their code is downloaded only when it is needed.

import { createNanoEvents } from "nanoevents";
import { retrying } from "../../download/retrying.ts";
import { hasServer } from "../../net/server-address.ts";
import type { Community } from "../../ui/community/community.ts";
import type { GameParts } from "../navigation/open-link.ts";

const loadCommunity = retrying(() => import("./community.ts"));

export class CommunityLoader {
  readonly events = createNanoEvents<{ change(): void }>();
  /** null until it has been downloaded. */
  community: Community | null = null;
  readonly #parts: GameParts;

  constructor(parts: GameParts) {
    const { saves, preferences, alerts } = parts;
    this.#parts = parts;
    if (!hasServer()) return;
    const refuse = (error: unknown): void => alerts.refuse(error);
    saves.events.on("result", (id) => {
      if (preferences.settings.postsAutomatically) this.load().then((loaded) => loaded.offer(id), refuse);
    });
    // Once it has loaded, it sends whatever still waits from an earlier visit.
    if (saves.store.shared.ids({ name: "post" }).length > 0) this.load().catch(refuse);
  }

  /** Rejects with a DownloadError. */
  async load(): Promise<Community> {
    const { createCommunity } = await loadCommunity();
    this.community ??= createCommunity(this.#parts, () => this.events.emit("change"));
    return this.community;
  }
}
