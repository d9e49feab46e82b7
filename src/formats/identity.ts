// The secret by which a server knows the player, and the games that wait to be posted under it.

import * as v from "valibot";
import type { Format } from "./format.ts";

export const secretSchema = v.pipe(v.string(), v.regex(/^[\w-]{32,64}$/));

/** `former` holds the secrets that an imported backup has replaced, so that their data can still be deleted. */
export type Identity = Readonly<{ secret: string; former: readonly string[] }>;

export const IDENTITY: Format<Identity> = {
  name: "identity",
  version: 1,
  schema: v.object({ secret: secretSchema, former: v.array(secretSchema) }),
};
