// Posts games. Each is stored before it is sent, and stays stored until the server has taken or refused it, so a post
// outlives a lost network and a closed tab. Sending one twice does no harm.

import { WAITING_POST, type WaitingPost } from "../../formats/waiting-post.ts";
import { type Posted, type Refusal, refusalIn } from "../../net/api.ts";
import type { KeyValueStore } from "../../storage/key-value-store.ts";
import type { PostStatus } from "../../ui/community/community.ts";

/** The wait before the next try doubles each time, from the first of these to the second. */
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;

const PASSING: readonly Refusal[] = ["later", "tooManyTries"];

type QueueHooks = Readonly<{
  send(post: WaitingPost): Promise<Posted>;
  changed(): void;
  /** For a post that had to wait, whose player is no longer looking at its result. */
  refusedLate(refusal: Refusal): void;
}>;

export class PostQueue {
  /** By the id of the result. */
  readonly statuses = new Map<string, PostStatus>();
  readonly #store: KeyValueStore;
  readonly #hooks: QueueHooks;
  #sending: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(store: KeyValueStore, hooks: QueueHooks) {
    this.#store = store;
    this.#hooks = hooks;
  }

  get waiting(): number {
    return this.#store.ids(WAITING_POST).length;
  }

  add(post: WaitingPost): Promise<void> {
    this.#store.write(WAITING_POST, post.id, post);
    this.show(post.id, { state: "sending" });
    return this.sendAll();
  }

  show(id: string, status: PostStatus): void {
    this.statuses.set(id, status);
    this.#hooks.changed();
  }

  sendAll(): Promise<void> {
    this.#sending = this.#sending.then(() => this.#sendInOrder());
    return this.#sending;
  }

  /** Drops all that waits. It resolves when nothing is on its way to the server any more. */
  async clear(): Promise<void> {
    for (const id of this.#store.ids(WAITING_POST)) this.#store.remove(WAITING_POST, id);
    await this.#sending;
    this.statuses.clear();
  }

  /** An id starts with the time of its making, and of two wins of one Daily the first must count. */
  async #sendInOrder(): Promise<void> {
    clearTimeout(this.#retry);
    for (const id of this.#store.ids(WAITING_POST).sort()) {
      const post = this.#store.read(WAITING_POST, id);
      if (post && !(await this.#send(post))) return this.#tryLater();
    }
    this.#retryMs = FIRST_RETRY_MS;
  }

  /** Resolves to whether the server has decided. */
  async #send(post: WaitingPost): Promise<boolean> {
    const status = await this.#hooks.send(post).then(
      (posted): PostStatus => ({ state: "posted", posted }),
      (error: unknown): PostStatus => ({ state: "refused", refusal: refusalIn(error) }),
    );
    if (status.state === "refused" && PASSING.includes(status.refusal)) return false;
    if (status.state === "refused" && this.statuses.get(post.id)?.state !== "sending")
      this.#hooks.refusedLate(status.refusal);
    this.#store.remove(WAITING_POST, post.id);
    this.show(post.id, status);
    return true;
  }

  #tryLater(): void {
    for (const id of this.#store.ids(WAITING_POST)) this.show(id, { state: "waiting" });
    this.#retry = setTimeout(() => void this.sendAll(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
