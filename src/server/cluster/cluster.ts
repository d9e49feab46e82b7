// What one process needs of the others that serve the same game. A room lives in one process; the others learn of it
// from a note, and ask its process for seats.
import { type RateLimiterAbstract, RateLimiterMemory } from "rate-limiter-flexible";

export type Note<Value> = Readonly<{ process: string; value: Value }>;

export type Cluster = Readonly<{
  /** Where a browser reaches this very process. It is null for a process that is alone. */
  address: string | null;
  /** A note stands until it is withdrawn, or for up to a minute after its process has died. */
  post(topic: string, key: string, value: unknown): void;
  withdraw(topic: string, key: string): void;
  /** The other processes' notes. It rejects while the cluster can't be reached. */
  notes<Value>(topic: string): Promise<Note<Value>[]>;
  /** Resolves to null if that process has died, and rejects if it does not answer. */
  ask<Answer>(process: string, question: unknown): Promise<Answer | null>;
  isAlive(process: string): Promise<boolean>;
  answerWith<Question>(answer: (question: Question) => Promise<unknown>): void;
  /** A count for each key, which all processes share. */
  limiter(name: string, points: number, seconds: number): RateLimiterAbstract;
  close(): Promise<void>;
}>;

/** A cluster of one, in which there is nobody to tell or to ask. */
export const ALONE: Cluster = {
  address: null,
  post() {},
  withdraw() {},
  notes: async () => [],
  ask: async () => null,
  isAlive: async () => false,
  answerWith() {},
  limiter: (_name, points, duration) => new RateLimiterMemory({ points, duration }),
  async close() {},
};
