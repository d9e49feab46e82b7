// The parts of one server process, which services.ts builds and the others are given.
import type { Cluster } from "./cluster/cluster.ts";
import type { Database } from "./database/database.ts";
import type { Judge } from "./judge/judge.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { RateLimits } from "./rate-limits.ts";

export type Parts = Readonly<{
  limits: Limits;
  rates: RateLimits;
  cluster: Cluster;
  database: Database;
  judge: Judge;
  log: Log;
  metrics: Metrics;
  /** Whether only this computer can reach the server. */
  loopbackOnly: boolean;
  /** The clock of the matches, in ms. It never goes back. */
  now(): number;
  /** The time in ms since 1970. */
  date(): number;
}>;
