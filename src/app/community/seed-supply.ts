// Seeds from the server, without which a game can't be posted to its leaderboards. One is kept in hand, so that
// Restart seldom has to wait.

import type { GameRequest } from "../../model/game.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { hasServer, headersFor, serverAddress } from "../../net/server-address.ts";
import type { Store } from "../../storage/store.ts";
import { freshToken } from "../platform/time.ts";

/** A game waits this long for the server, and then starts on a seed of the device's own. */
const PATIENCE_MS = 1000;

export class SeedSupply {
  readonly #store: Pick<Store, "identity">;
  readonly #madeUp = new Set<string>();
  /** A seed is signed for one secret, and is of no use once an import or a deletion has changed that. */
  #next: { secret: string; seed: Promise<string | undefined> } | null = null;

  constructor(store: Pick<Store, "identity">) {
    this.#store = store;
    if (hasServer()) void this.#order();
  }

  /** A seed that nobody has asked for by name, and that the server's may therefore replace. */
  fresh(): string {
    const seed = freshToken();
    this.#madeUp.add(seed);
    return seed;
  }

  /** Resolves to the request on the server's seed, or as it is. null for a request that has no use for one. */
  ranked(request: GameRequest): Promise<GameRequest> | null {
    const { leaderboard, practice, seed, restarted } = gameInfo(request);
    if (!leaderboard || leaderboard.local || practice || !hasServer() || !this.#madeUp.has(seed)) return null;
    const coming = this.#next?.secret === this.#store.identity().secret ? this.#next.seed : this.#order();
    // The seed in hand may have been ordered while there was no network.
    const served = coming.then((inHand) => inHand ?? this.#fetch(this.#store.identity().secret));
    void this.#order();
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([served, patience]).then((served) => (served ? restarted(served) : request));
  }

  #order(): Promise<string | undefined> {
    const { secret } = this.#store.identity();
    this.#next = { secret, seed: this.#fetch(secret) };
    return this.#next.seed;
  }

  #fetch(secret: string): Promise<string | undefined> {
    return fetch(new URL("api/seeds", serverAddress()), { method: "POST", headers: headersFor(secret) })
      .then((response) => response.json())
      .then(({ seed }) => seed)
      .catch(() => undefined);
  }
}
