// A game that the player has posted, and that the server has not yet answered for.

import * as v from "valibot";
import { type Format, idSchema } from "./format.ts";
import { secretSchema } from "./identity.ts";

/** `id` is its result's, and `target` is its replay as a link holds it. Its seed was signed for `secret`. */
export type WaitingPost = Readonly<{ id: string; target: string; secret: string }>;

export const WAITING_POST: Format<WaitingPost> = {
  name: "post",
  version: 1,
  schema: v.object({ id: idSchema, target: v.string(), secret: secretSchema }),
};
