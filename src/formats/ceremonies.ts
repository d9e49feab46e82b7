// The count of lanterns up to which this browser has shown its ceremonies. It is no setting, because importing an old
// backup must not bring them back.

import * as v from "valibot";
import { countSchema } from "../model/schemas/basics.ts";
import type { Format } from "./format.ts";

export const CEREMONIES: Format<{ lanterns: number }> = {
  name: "ceremonies",
  version: 1,
  schema: v.object({ lanterns: countSchema }),
};
