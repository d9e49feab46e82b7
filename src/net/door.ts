// How a browser gets into a room: it posts a request for a seat, and opens a WebSocket with the answer.
import * as v from "valibot";
import { ROOM_TROUBLES } from "../model/room.ts";
import { CODE_LENGTH } from "./codes.ts";
import { joinSchema } from "./protocol.ts";

/** These are relative to the game's own address. */
export const HEALTH_PATH = "api/health";
export const JOIN_PATH = "api/join";
export const SOCKET_PATH = "api/rooms";

/** Colyseus wants a type for each message. Ours carry their own, so they all have this one. */
export const MESSAGE_TYPE = 0;

export const seatRequestSchema = v.object({
  target: v.union([v.picklist(["new", "quick"]), v.object({ code: v.pipe(v.string(), v.maxLength(CODE_LENGTH)) })]),
  join: joinSchema,
});

export type SeatRequest = v.InferOutput<typeof seatRequestSchema>;

export const seatAnswerSchema = v.union([
  v.object({ trouble: v.picklist(ROOM_TROUBLES) }),
  v.object({
    seat: v.object({ name: v.string(), sessionId: v.string(), roomId: v.string(), processId: v.string() }),
    /** Where the room's own process is, if there are several. It may be relative to the game's address. */
    server: v.optional(v.string()),
  }),
]);

export type SeatAnswer = v.InferOutput<typeof seatAnswerSchema>;
