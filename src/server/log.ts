// The server's log: one line of JSON for each event. No secret, name or network address is ever handed to it.
import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** A library's error can carry a query's values or a database's address in its other fields, so those are left out. */
function described(error: NodeJS.ErrnoException): object {
  return { message: error.message, code: error.code, stack: error.stack };
}

export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: described },
    },
    destination,
  );
}
