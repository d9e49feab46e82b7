// A board that the player has kept from the editor.

import * as v from "valibot";
import type { KeptBoard } from "../model/records.ts";
import { planSchema } from "../modes/plans.ts";
import type { Format } from "./format.ts";
import { idSchema, momentSchema, nameSchema } from "./format.ts";

export const BOARD: Format<KeptBoard> = {
  name: "board",
  version: 1,
  schema: v.object({ id: idSchema, at: momentSchema, name: nameSchema, plan: planSchema }),
};
