// All that a browser and the server say to each other. The server checks every message with the schemas here.
import * as v from "valibot";
import { nameFits } from "../model/names.ts";
import type { Placing } from "../model/placings.ts";
import { RANKS } from "../model/ranks.ts";
import type { Phrase, RoomRequest, RoomTrouble, RoomView } from "../model/room.ts";
import { HEAD_STARTS, PHRASES, ROOM_BOARDS, ROOM_ROUNDS } from "../model/room.ts";
import type { ClientEntry, Offer, RoundLog, RoundProgress } from "../model/round-log.ts";
import { cellSchema, countSchema, itemSchema, seatSchema } from "../model/schemas/basics.ts";
import { wordSetSchema } from "../model/word-pairs.ts";

/** Raise it whenever a message changes, or the simulation does, since both sides must play a board alike. */
export const PROTOCOL_VERSION = 2;

const nameSchema = v.pipe(v.string(), v.check(nameFits));

/** What a browser sends with its request to join. `token` is its secret, by which it gets its place back. */
export const joinSchema = v.object({
  version: v.number(),
  token: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
  /** With an empty one, the player gets a generated name. */
  name: nameSchema,
});

export type Join = v.InferOutput<typeof joinSchema>;

export type ClientMessage =
  | RoomRequest
  | ({ type: "entry"; round: number } & ClientEntry)
  | { type: "ping"; sentMs: number }
  /** Gives the player's place up at once. A connection that merely closes keeps it for a while. */
  | { type: "leave" };

/** A board of several players has no undo, and all of them have the same combo window. */
const inputSchema = v.variant("type", [
  v.object({ type: v.picklist(["press", "spot"]), cell: cellSchema }),
  v.object({ type: v.literal("use"), item: itemSchema, about: v.optional(cellSchema) }),
  v.object({ type: v.literal("aim"), target: v.nullable(seatSchema) }),
  v.object({ type: v.literal("take"), offer: countSchema }),
]);

const optionsSchema = v.object({
  board: v.picklist(ROOM_BOARDS),
  words: v.optional(wordSetSchema),
  rounds: v.picklist(ROOM_ROUNDS),
  attacks: v.boolean(),
});

export const clientMessageSchema: v.GenericSchema<unknown, ClientMessage> = v.variant("type", [
  v.object({
    type: v.literal("entry"),
    round: countSchema,
    number: countSchema,
    atMs: countSchema,
    input: inputSchema,
  }),
  v.object({ type: v.literal("ping"), sentMs: countSchema }),
  v.object({ type: v.literal("ready"), on: v.boolean() }),
  v.object({ type: v.literal("name"), name: nameSchema }),
  v.object({ type: v.literal("phrase"), phrase: v.picklist(PHRASES) }),
  v.object({ type: v.picklist(["playComputers", "leave"]) }),
  v.object({ type: v.literal("options"), options: optionsSchema }),
  v.object({ type: v.literal("addComputer"), rank: v.picklist(RANKS) }),
  v.object({ type: v.literal("headStart"), member: countSchema, percent: v.picklist(HEAD_STARTS) }),
  v.object({ type: v.literal("remove"), member: countSchema }),
]);

/** `overall` is set when the round was the last of its match. Both lists are by the server's seats. */
export type RoundEnd = Readonly<{ placings: readonly Placing[]; overall: readonly Placing[] | null }>;

export type ServerMessage =
  /** The first message of every connection. */
  | { type: "welcome"; member: number }
  | { type: "room"; room: RoomView }
  /**
   * A round as it stands, sent when it starts and to whoever joins or returns. `members` are by seat, `offers` are the
   * reader's own open ones, and `id` counts the room's rounds.
   */
  | {
      type: "round";
      id: number;
      members: readonly number[];
      log: RoundLog;
      offers: readonly Offer[];
      end: RoundEnd | null;
    }
  | ({ type: "progress" } & RoundProgress)
  | ({ type: "offer" } & Offer)
  | ({ type: "end" } & RoundEnd)
  | { type: "phrase"; member: number; phrase: Phrase }
  | { type: "nameRefused" }
  /** Asks a player who is alone in a quick match to ask for one again, since another now suits them. */
  | { type: "requeue" }
  | { type: "pong"; sentMs: number }
  /** The last message of a connection that the server ends. */
  | { type: "goodbye"; trouble: RoomTrouble };
