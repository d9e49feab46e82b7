// A cluster over Redis or Valkey. It keeps nothing there that lasts, so the service can be restarted empty.
// While it is down, each process goes on with its own rooms and its own counts.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { Redis } from "ioredis";
import { type RateLimiterAbstract, RateLimiterRedis } from "rate-limiter-flexible";
import type { Log } from "../log.ts";
import { ALONE, type Cluster, type Note } from "./cluster.ts";

const PREFIX = "lianliankan";
const RENEW_MS = 20_000;
const NOTE_MS = 3 * RENEW_MS;
const ANSWER_MS = 2000;

type Message = Readonly<{ id: string } & ({ from: string; question: unknown } | { answer: unknown })>;

const hashFor = (topic: string): string => `${PREFIX}:notes:${topic}`;
const channelOf = (process: string): string => `${PREFIX}:process:${process}`;

/** A note that could not be written is written again when it is renewed, and one that could not be deleted expires. */
const ignore = (): void => {};

class RedisCluster implements Cluster {
  readonly address: string;
  readonly id = randomUUID();
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #own = new Map<string, Parameters<Cluster["post"]>>();
  readonly #answers = new EventEmitter();
  readonly #renewal = setInterval(() => this.#renew(), RENEW_MS);
  #answer: (question: never) => Promise<unknown> = async () => null;

  constructor(redis: Redis, listener: Redis, address: string) {
    this.#redis = redis;
    this.#listener = listener;
    this.address = address;
    redis.on("ready", () => this.#renew());
    listener.on("message", (_channel, text: string) => void this.#receive(text).catch(ignore));
  }

  post(topic: string, key: string, value: unknown): void {
    this.#own.set(`${topic} ${key}`, [topic, key, value]);
    const note = JSON.stringify({ value, until: Date.now() + NOTE_MS });
    this.#redis.hset(hashFor(topic), `${this.id} ${key}`, note).catch(ignore);
    this.#redis.pexpire(hashFor(topic), NOTE_MS).catch(ignore);
  }

  withdraw(topic: string, key: string): void {
    if (this.#own.delete(`${topic} ${key}`)) this.#redis.hdel(hashFor(topic), `${this.id} ${key}`).catch(ignore);
  }

  async notes<Value>(topic: string): Promise<Note<Value>[]> {
    return Object.entries(await this.#redis.hgetall(hashFor(topic))).flatMap(([field, note]) => {
      const [process] = field.split(" ");
      const { value, until } = JSON.parse(note);
      if (until >= Date.now()) return process === this.id ? [] : [{ process, value }];
      this.#redis.hdel(hashFor(topic), field).catch(ignore);
      return [];
    });
  }

  async ask<Answer>(process: string, question: unknown): Promise<Answer | null> {
    const id = randomUUID();
    const answered = once(this.#answers, id, { signal: AbortSignal.timeout(ANSWER_MS) });
    answered.catch(ignore);
    // Redis says how many have heard a message, and a dead process has stopped listening.
    const listeners = await this.#send(process, { id, from: this.id, question });
    return listeners > 0 ? (await answered)[0] : null;
  }

  isAlive(process: string): Promise<boolean> {
    return this.#redis.pubsub("NUMSUB", channelOf(process)).then(
      ([, listeners]) => Number(listeners) > 0,
      () => false,
    );
  }

  answerWith<Question>(answer: (question: Question) => Promise<unknown>): void {
    this.#answer = answer;
  }

  limiter(name: string, points: number, seconds: number): RateLimiterAbstract {
    return new RateLimiterRedis({
      storeClient: this.#redis,
      keyPrefix: `${PREFIX}:limits:${name}`,
      points,
      duration: seconds,
      insuranceLimiter: ALONE.limiter(name, points, seconds),
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#renewal);
    for (const [topic, key] of this.#own.values()) this.withdraw(topic, key);
    await this.#redis.ping().catch(ignore);
    this.#redis.disconnect();
    this.#listener.disconnect();
  }

  #renew(): void {
    for (const note of this.#own.values()) this.post(...note);
  }

  #send(process: string, message: Message): Promise<number> {
    return this.#redis.publish(channelOf(process), JSON.stringify(message));
  }

  async #receive(text: string): Promise<void> {
    const message: Message = JSON.parse(text);
    if ("answer" in message) this.#answers.emit(message.id, message.answer);
    else await this.#send(message.from, { id: message.id, answer: await this.#answer(message.question as never) });
  }
}

/** Rejects if the service does not answer now. Later breaks are logged, and mended by themselves. */
export async function joinCluster(url: string, address: string, log: Log): Promise<Cluster> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: ANSWER_MS });
  const listener = redis.duplicate({ enableOfflineQueue: true, commandTimeout: undefined, maxRetriesPerRequest: null });
  let fault: Error | null = null;
  listener.on("error", ignore);
  redis.on("error", (error: Error) => {
    if (!fault) log.error({ error }, "Redis has failed.");
    fault = error;
  });
  redis.on("ready", () => {
    if (fault) log.info("Redis answers again.");
    fault = null;
  });
  const cluster = new RedisCluster(redis, listener, address);
  try {
    await redis.connect();
    await listener.subscribe(channelOf(cluster.id));
    return cluster;
  } catch (error) {
    await cluster.close();
    throw new Error(`The service at REDIS_URL does not answer: ${(fault ?? (error as Error)).message}`);
  }
}
