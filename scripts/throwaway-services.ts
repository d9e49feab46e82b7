// The settings of a server that runs from its source, and forgets everything when it stops.
import { createLog } from "../src/server/log.ts";
import type { ServiceOptions } from "../src/server/services.ts";

export function throwawayServices(): Pick<ServiceOptions, "database" | "log" | "judge"> {
  return {
    database: { file: ":memory:" },
    log: createLog("warn"),
    judge: new URL("judge-thread.mjs", import.meta.url),
  };
}
