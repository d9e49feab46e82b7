// The running server's hold on its database, which may be down at any time, from the start too.
import pTimeout from "p-timeout";
import { Refused } from "../../net/api.ts";
import type { Log } from "../log.ts";
import { type ConnectOptions, connect, type DatabasePlace } from "./connect.ts";
import type { Db } from "./tables.ts";

/** SQLite waits for a lock on the rooms' own thread, so it must not wait long. */
const PATIENCE: ConnectOptions = { lockMs: 100, answerMs: 5000 };

export class Database {
  readonly #place: DatabasePlace;
  readonly #log: Log;
  readonly #working = new Set<Promise<unknown>>();
  #opened: Promise<Db> | null = null;
  #lastFault: string | null = null;
  #closed = false;

  constructor(place: DatabasePlace, log: Log) {
    this.#place = place;
    this.#log = log;
  }

  /** Rejects with a Refused: the work's own, or `later` if it has failed or taken longer than `patienceMs`. */
  async use<T>(work: (db: Db) => Promise<T>, patienceMs: number = PATIENCE.answerMs): Promise<T> {
    if (this.#closed) throw new Refused("later");
    const working = pTimeout(this.#open().then(work), { milliseconds: patienceMs });
    this.#working.add(working);
    try {
      const result = await working;
      if (this.#lastFault !== null) this.#log.info("The database answers again.");
      this.#lastFault = null;
      return result;
    } catch (error) {
      if (error instanceof Refused) throw error;
      // An outage is logged once, and not for each request that meets it.
      if (String(error) !== this.#lastFault) this.#log.error({ error }, "The database has failed.");
      this.#lastFault = String(error);
      throw new Refused("later");
    } finally {
      this.#working.delete(working);
    }
  }

  isUp(): Promise<boolean> {
    return this.use((db) => db.selectFrom("keys").select("name").execute(), 1000).then(
      () => true,
      () => false,
    );
  }

  /** Lets the work that has begun finish. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#working);
    const closing = this.#opened?.then((db) => db.destroy());
    if (closing) await Promise.allSettled([pTimeout(closing, { milliseconds: PATIENCE.answerMs })]);
  }

  #open(): Promise<Db> {
    this.#opened ??= connect(this.#place, PATIENCE).catch((error: unknown) => {
      this.#opened = null;
      throw error;
    });
    return this.#opened;
  }
}
