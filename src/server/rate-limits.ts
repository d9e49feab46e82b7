// Counts what each address asks for, in all processes together.
import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { Cluster } from "./cluster/cluster.ts";
import type { Limits } from "./limits.ts";

export type Counted = "seatRequests" | "newRooms" | "wrongCodes" | "seeds" | "posts" | "changes" | "reads";

export class RateLimits {
  readonly #cluster: Cluster;
  readonly #limits: Limits;
  readonly #limiters = new Map<Counted, RateLimiterAbstract>();

  constructor(cluster: Cluster, limits: Limits) {
    this.#cluster = cluster;
    this.#limits = limits;
  }

  /** Counts one use, and says whether it is within the limit. */
  async allows(what: Counted, address: string): Promise<boolean> {
    return (await this.#limiter(what).penalty(address)).consumedPoints <= this.#limits[what];
  }

  /** Takes back a use that has turned out not to count. */
  async refund(what: Counted, address: string): Promise<void> {
    await this.#limiter(what).reward(address);
  }

  #limiter(what: Counted): RateLimiterAbstract {
    const limits = this.#limits;
    const limiter = this.#limiters.get(what) ?? this.#cluster.limiter(what, limits[what], limits.windowSeconds);
    this.#limiters.set(what, limiter);
    return limiter;
  }
}
