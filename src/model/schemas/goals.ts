// What the state of a board's goals must look like, in a deal and in a save.

import * as v from "valibot";
import {
  FACE_SYMBOLS,
  FIRECRACKER_FACES,
  type Goals,
  GUESTS_AT_A_TABLE,
  KEY_FACES,
  MAX_SIDE,
} from "../../rules/index.ts";
import { countSchema, countUpTo, listOf, oneTo } from "./basics.ts";

/** This is several times what any level asks for. */
const MOST_ASKED = 200;

const places = listOf(countUpTo(MAX_SIDE * MAX_SIDE), MOST_ASKED);
const lock = v.object({ face: v.picklist(KEY_FACES), places, open: v.boolean() });
const fuse = v.object({
  face: v.picklist(FIRECRACKER_FACES),
  moves: countSchema,
  state: v.picklist(["lit", "burst", "burnt"]),
});
const order = v.object({ face: countUpTo(FACE_SYMBOLS.length - 1), served: v.boolean() });

export const goalsSchema: v.GenericSchema<unknown, Goals> = v.partial(
  v.object({
    lanterns: v.object({ places, total: oneTo(MOST_ASKED) }),
    keys: v.object({ locks: listOf(lock, KEY_FACES.length) }),
    firecrackers: v.object({ fuses: listOf(fuse, FIRECRACKER_FACES.length), spareMoves: countSchema }),
    orders: v.object({ table: listOf(order, GUESTS_AT_A_TABLE), served: countSchema, guests: oneTo(MOST_ASKED) }),
    chain: v.object({ hits: oneTo(MOST_ASKED), reached: v.boolean() }),
  }),
);
