// A mark that this browser has been asked for persistent storage. It is no setting, because a backup must not carry
// it to another browser.

import * as v from "valibot";
import type { Format } from "./format.ts";

export const PERSISTENCE: Format<object> = { name: "persistence", version: 1, schema: v.object({}) };
