// A room: people come and go, ask for things, and play matches. It knows no transport and reads no clock of its own,
// so a test can run thousands of matches through it.
import { MAX_PLAYERS } from "../../model/players.ts";
import type { Rank } from "../../model/ranks.ts";
import type { ShownRating } from "../../model/rating.ts";
import type { RoomRequest, RoomTrouble, RoomView } from "../../model/room.ts";
import type { ClientMessage, Join, ServerMessage } from "../../net/protocol.ts";
import type { Finisher } from "./finishers.ts";
import { MatchSeries } from "./match-series.ts";
import { type Account, COME_BACK_MS, type Link, MOST_PEOPLE, type Occupant, Roster } from "./roster.ts";

export type { Link };

export const ROOM_TICK_MS = 100;

/** A quick match waits this long for more players once it has two, and this long for a second before it offers computers. */
const GATHER_MS = 10_000;
const OFFER_COMPUTERS_MS = 15_000;
const QUICK_MATCH_RANKS: readonly Rank[] = [2, 3, 5];
const PHRASE_INTERVAL_MS = 1500;

export type RoomSettings = Readonly<{
  code: string;
  quick: boolean;
  loopbackOnly: boolean;
  /** In ms. It must never go back. */
  now(): number;
  random(): number;
  freshSeed(): string;
  allowsName(name: string): boolean;
  /** Sends to every link at once, where the transport can do that more cheaply than one by one. */
  broadcast?(message: ServerMessage): void;
  /** Is told how a quick match between people has ended. */
  rate?(finishers: readonly Finisher[]): void;
}>;

export class GameRoom {
  readonly series: MatchSeries;
  readonly #settings: RoomSettings;
  readonly #roster: Roster;
  readonly #byLink = new Map<Link, Occupant>();
  readonly #removedTokens = new Set<string | null>();
  readonly #openedAt: number;
  #offersComputers = false;
  /** Whether the members have yet to be told of a change of the room. */
  #changed = false;

  constructor(settings: RoomSettings) {
    this.#settings = settings;
    this.#roster = new Roster(settings.random);
    this.#openedAt = settings.now();
    this.series = new MatchSeries(this.#roster, {
      freshSeed: settings.freshSeed,
      broadcast: (message) => this.#broadcast(message),
      rate: (finishers) => void (settings.quick && settings.rate?.(finishers)),
    });
  }

  /** The people who have a place, connected or not. */
  get headcount(): number {
    return this.#roster.people.length;
  }

  /** After its first match, a quick match's players may rest on the podium, and a newcomer would wait for them. */
  get takesStrangers(): boolean {
    return this.#settings.quick && this.series.round === null && this.#roster.seated.length < MAX_PLAYERS;
  }

  refusalOf({ token }: Join): RoomTrouble | null {
    const { people } = this.#roster;
    if (this.#removedTokens.has(token)) return "removed";
    return people.length < MOST_PEOPLE || people.some((person) => person.token === token) ? null : "roomFull";
  }

  /** A known token takes its place back. */
  join(link: Link, { token, name }: Join, account: Account | null = null): void {
    const known = this.#roster.people.find((person) => person.token === token);
    if (known) this.#disconnect(known, "otherTab");
    const person = known ?? this.#roster.add({ token, account });
    if (!known && this.#settings.quick && account?.points != null)
      person.rating = { points: account.points, change: null };
    Object.assign(person, { link, droppedAt: null, away: false });
    this.#byLink.set(link, person);
    link.send({ type: "welcome", member: person.id });
    if (!known && name.trim()) this.#rename(person, name);
    // The round goes after the room, whose members it names. A newcomer has no use for one that is over.
    this.#changed = true;
    this.#tellOfChange();
    const { round } = this.series;
    if (round && (!round.end || round.players.includes(person)))
      link.send(round.stateFor(person, this.#settings.now()));
    this.#moveOn();
  }

  receive(link: Link, message: ClientMessage): void {
    const person = this.#byLink.get(link);
    if (!person) return;
    const { round, phase } = this.series;
    if (message.type === "ping") link.send({ type: "pong", sentMs: message.sentMs });
    else if (message.type === "leave") this.#dismiss(person, null);
    else if (message.type !== "entry") this.#grant(person, message);
    else if (phase === "playing" && round?.id === message.round) round.enter(person, message, this.#settings.now());
    this.#moveOn();
  }

  drop(link: Link): void {
    const person = this.#byLink.get(link);
    if (!person) return;
    this.#byLink.delete(link);
    Object.assign(person, { link: null, droppedAt: this.#settings.now() });
    this.#changed = true;
    this.#moveOn();
  }

  /** `ratings` are by account. */
  showRatings(ratings: ReadonlyMap<string, ShownRating>): void {
    for (const person of this.#roster.people) person.rating = ratings.get(person.account?.id ?? "") ?? person.rating;
    this.#changed = true;
    this.#tellOfChange();
  }

  tick(): void {
    const now = this.#settings.now();
    if (this.#roster.markAway(now)) this.#changed = true;
    for (const occupant of this.#roster.all) {
      if (now - (occupant.droppedAt ?? now) > COME_BACK_MS) this.#dismiss(occupant, null);
    }
    if (this.series.phase === "playing") this.series.round?.tick(now);
    this.#moveOn();
  }

  #grant(person: Occupant, request: RoomRequest): void {
    const now = this.#settings.now();
    if (request.type === "phrase") {
      if (now - person.spokeAt < PHRASE_INTERVAL_MS) return;
      person.spokeAt = now;
      this.#broadcast({ type: "phrase", member: person.id, phrase: request.phrase });
      return;
    }
    const before = JSON.stringify(this.#view());
    if (request.type === "name") this.#rename(person, request.name);
    else if (request.type === "ready") person.ready = request.on && this.series.phase !== "playing";
    else if (request.type === "playComputers") this.#fillWithComputers(now);
    else if (person === this.#roster.host && !this.#settings.quick) this.#obeyHost(person, request);
    this.#changed ||= JSON.stringify(this.#view()) !== before;
  }

  #obeyHost(host: Occupant, request: RoomRequest): void {
    const roster = this.#roster;
    const named = "member" in request ? roster.all.find(({ id }) => id === request.member) : undefined;
    if (request.type === "options" && this.series.phase === "lobby") this.series.options = request.options;
    else if (request.type === "addComputer" && roster.all.length < MAX_PLAYERS) roster.add({ rank: request.rank });
    else if (request.type === "headStart" && named) named.headStart = request.percent;
    else if (request.type === "remove" && named && named !== host) {
      this.#removedTokens.add(named.token);
      this.#dismiss(named, "removed");
    }
  }

  #rename(person: Occupant, typed: string): void {
    const name = typed.trim();
    if (name && !person.account?.nameRemoved && this.#settings.allowsName(name)) person.name = name;
    else person.link?.send({ type: "nameRefused" });
  }

  #fillWithComputers(now: number): void {
    if (!this.#offersComputers) return;
    for (const rank of QUICK_MATCH_RANKS) this.#roster.add({ rank });
    this.series.startsAt = now;
  }

  #disconnect(occupant: Occupant, trouble: RoomTrouble | null): void {
    const { link } = occupant;
    if (!link) return;
    this.#byLink.delete(link);
    occupant.link = null;
    if (trouble) link.send({ type: "goodbye", trouble });
    link.close();
  }

  #dismiss(occupant: Occupant, trouble: RoomTrouble | null): void {
    this.#disconnect(occupant, trouble);
    this.#roster.remove(occupant);
    if (this.series.phase === "playing") this.series.round?.stop(occupant, this.#settings.now());
    this.#changed = true;
  }

  /** A quick match starts by itself some time after it has two players. While it has one, it offers computers. */
  #gather(now: number): void {
    const { series } = this;
    const alone = series.phase === "lobby" && this.#roster.seated.length < 2;
    const offers = alone && now - this.#openedAt >= OFFER_COMPUTERS_MS;
    const counts = !alone && series.round === null && series.startsAt === null;
    if (counts) series.startsAt = now + GATHER_MS;
    this.#changed ||= counts || offers !== this.#offersComputers;
    this.#offersComputers = offers;
  }

  #moveOn(): void {
    const now = this.#settings.now();
    if (this.series.moveOn(now)) this.#changed = true;
    if (this.#settings.quick) this.#gather(now);
    this.#tellOfChange();
  }

  #tellOfChange(): void {
    if (this.#changed) this.#broadcast({ type: "room", room: this.#view() });
    this.#changed = false;
  }

  #view(): RoomView {
    const { code, quick, loopbackOnly, now } = this.#settings;
    const { phase, options, roundsBegun, startsAt } = this.series;
    return {
      code,
      quick,
      loopbackOnly,
      phase,
      options,
      round: roundsBegun,
      host: quick ? null : (this.#roster.host?.id ?? null),
      members: this.#roster.members(),
      startsIn: startsAt === null ? null : Math.ceil((startsAt - now()) / 1000),
      offersComputers: this.#offersComputers,
    };
  }

  #broadcast(message: ServerMessage): void {
    if (this.#settings.broadcast) this.#settings.broadcast(message);
    else for (const link of this.#byLink.keys()) link.send(message);
  }
}
