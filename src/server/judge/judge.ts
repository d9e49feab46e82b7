// Hands submissions to a thread of their own, so that playing a replay again never holds up a room.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Refused } from "../../net/api.ts";
import type { Limits } from "../limits.ts";
import type { Log } from "../log.ts";
import type { Finding, Submission, Task } from "./examine.ts";
import type { Question, Verdict } from "./thread.ts";

/** The thread holds a second copy of the game's code, so it ends after this long without work. */
const IDLE_MS = 60_000;
const HEAP_MEGABYTES = 256;

export class Judge {
  /** How many submissions wait or are being examined. */
  waiting = 0;
  readonly #file: URL;
  readonly #limits: Limits;
  readonly #log: Log;
  readonly #idle = setTimeout(() => void (this.waiting === 0 && this.#dismiss()), IDLE_MS).unref();
  #waitingCharacters = 0;
  #thread: Worker | null = null;
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  /** `file` is thread.ts, in a form that Node can run. */
  constructor(file: URL, limits: Limits, log: Log) {
    this.#file = file;
    this.#limits = limits;
    this.#log = log;
  }

  /** Rejects with a Refused. */
  async examine<Name extends Task>(task: Name, submission: Submission): Promise<Finding<Name>> {
    const { length } = submission.target;
    if (this.waiting >= this.#limits.waitingPosts || this.#waitingCharacters > this.#limits.waitingPostBytes)
      throw new Refused("later");
    this.waiting++;
    this.#waitingCharacters += length;
    const asked = this.#turn.then(() => this.#ask({ task, submission }));
    this.#turn = asked;
    const verdict = await asked;
    this.waiting--;
    this.#waitingCharacters -= length;
    this.#idle.refresh();
    if ("refusal" in verdict) throw new Refused(verdict.refusal);
    return verdict.finding as Finding<Name>;
  }

  /** Those who still wait are told to try later. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#turn;
    clearTimeout(this.#idle);
    await this.#dismiss();
  }

  async #ask(question: Question): Promise<Verdict> {
    if (this.#closed) return { refusal: "later" };
    try {
      this.#thread ??= new Worker(this.#file, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
      this.#thread.postMessage(question);
      const signal = AbortSignal.timeout(this.#limits.judgeSeconds * 1000);
      return (await once(this.#thread, "message", { signal }))[0];
    } catch (error) {
      this.#log.error({ error }, "The judge has failed.");
      await this.#dismiss();
      return { refusal: "later" };
    }
  }

  async #dismiss(): Promise<void> {
    const thread = this.#thread;
    this.#thread = null;
    await thread?.on("error", () => {}).terminate();
  }
}
