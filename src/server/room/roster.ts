// Who is in a room, who has a seat, and who is its host.
import { MAX_PLAYERS } from "../../model/players.ts";
import type { Rank } from "../../model/ranks.ts";
import { type Member, NAME_PARTS } from "../../model/room.ts";
import type { ServerMessage } from "../../net/protocol.ts";

/** One connection to a browser. */
export type Link = Readonly<{ send(message: ServerMessage): void; close(): void }>;

/** Players and spectators together. */
export const MOST_PEOPLE = 50;
/** A player whose connection has closed keeps their place for this long. */
export const COME_BACK_MS = 60_000;
/** For this long after that, as in a reload, they also keep their seat in the lobby and their part as host. */
const BRIEF_ABSENCE_MS = 10_000;

/** What the database knew of a person when they came. `points` is null until a match of theirs has been rated. */
export type Account = Readonly<{
  id: string;
  generatedName: number;
  nameRemoved: boolean;
  skill: number;
  points: number | null;
}>;

export type Occupant = { -readonly [Field in Exclude<keyof Member, "seated" | "connected">]: Member[Field] } & {
  /** null for a computer player. */
  readonly token: string | null;
  readonly account: Account | null;
  link: Link | null;
  /** When the link was lost. */
  droppedAt: number | null;
  away: boolean;
  spokeAt: number;
};

/**
 * The generated names that nobody has. While they last, these share no word with a taken one, since a small view may
 * show only the portrait or the first word.
 */
function freeNames(taken: readonly number[]): number[] {
  const adjectiveOf = (name: number): number => Math.floor(name / NAME_PARTS);
  const free = Array.from({ length: NAME_PARTS ** 2 }, (_, name) => name).filter((name) => !taken.includes(name));
  const unlike = free.filter((name) =>
    taken.every((other) => adjectiveOf(other) !== adjectiveOf(name) && other % NAME_PARTS !== name % NAME_PARTS),
  );
  return unlike.length > 0 ? unlike : free;
}

export class Roster {
  /** In the order in which they get seats. */
  all: Occupant[] = [];
  #host: Occupant | null = null;
  #nextId = 1;
  readonly #random: () => number;

  constructor(random: () => number) {
    this.#random = random;
  }

  get people(): Occupant[] {
    return this.all.filter(({ rank }) => rank === null);
  }

  /** People come before computer players. */
  get seated(): Occupant[] {
    const computers = this.all.filter(({ rank }) => rank !== null);
    return [...this.people.filter(({ away }) => !away), ...computers].slice(0, MAX_PLAYERS);
  }

  /** The host stays the host until they go. Then it is whoever has been here longest. */
  get host(): Occupant | null {
    if (this.#host && !this.#host.away && this.all.includes(this.#host)) return this.#host;
    const present = this.people.filter(({ away }) => !away);
    this.#host = present.sort((first, second) => first.id - second.id).at(0) ?? null;
    return this.#host;
  }

  add(identity: { token: string; account: Account | null } | { rank: Rank }): Occupant {
    const free = freeNames(this.all.map(({ name }) => name).filter((name) => typeof name === "number"));
    const usual = "account" in identity ? identity.account?.generatedName : undefined;
    const occupant: Occupant = {
      id: this.#nextId++,
      name: free.find((name) => name === usual) ?? free[Math.floor(this.#random() * free.length)],
      token: null,
      account: null,
      rank: null,
      ...identity,
      ready: "rank" in identity,
      headStart: 0,
      wins: 0,
      points: 0,
      rating: null,
      link: null,
      droppedAt: null,
      away: false,
      spokeAt: -Infinity,
    };
    this.all.push(occupant);
    return occupant;
  }

  remove(occupant: Occupant): void {
    this.all = this.all.filter((other) => other !== occupant);
  }

  /** Marks those whose brief absence has become a longer one. Returns whether there were any. */
  markAway(now: number): boolean {
    const gone = this.all.filter(({ droppedAt, away }) => !away && now - (droppedAt ?? now) >= BRIEF_ABSENCE_MS);
    for (const occupant of gone) occupant.away = true;
    return gone.length > 0;
  }

  /** For each person who has had to watch, one of those who played goes to the back of the queue, the last first. */
  takeTurns(playedBestFirst: readonly Occupant[]): void {
    const present = this.people.filter(({ away }) => !away);
    const played = playedBestFirst.filter((occupant) => present.includes(occupant));
    const waiting = Math.max(0, present.length - MAX_PLAYERS);
    // The winner always keeps their seat.
    const resting = played.slice(Math.max(1, played.length - waiting));
    this.all = [...this.all.filter((occupant) => !resting.includes(occupant)), ...resting];
  }

  members(): Member[] {
    const { seated } = this;
    return this.all.map((occupant) => {
      const { id, name, rank, ready, headStart, wins, points, rating, droppedAt } = occupant;
      return {
        id,
        name,
        rank,
        ready,
        headStart,
        wins,
        points,
        rating,
        seated: seated.includes(occupant),
        connected: droppedAt === null,
      };
    });
  }
}
