// What the server counts and times, for Prometheus.
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = Readonly<{
  registry: Registry;
  requestSeconds: Histogram<"route" | "status">;
  posts: Counter<"outcome">;
  ratedMatches: Counter;
  /** Adds a figure that is read whenever the metrics are. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void;
}>;

/** The library would sample the event loop every 10 ms, which wakes an idle server for nothing. */
const EVENT_LOOP_SAMPLE_MS = 200;

export function createMetrics(): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `lianliankan_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: EVENT_LOOP_SAMPLE_MS });
  return {
    registry,
    requestSeconds: new Histogram({
      ...named("request_seconds", "The time to answer a request to the API."),
      labelNames: ["route", "status"],
      buckets: [0.01, 0.05, 0.25, 1, 5],
    }),
    posts: new Counter({ ...named("posts_total", "Posted games, by what became of them."), labelNames: ["outcome"] }),
    ratedMatches: new Counter(named("rated_matches_total", "Quick matches that have changed ratings.")),
    gauge(name, help, read): void {
      new Gauge({
        ...named(name, help),
        async collect(): Promise<void> {
          this.set(await read());
        },
      });
    },
  };
}
