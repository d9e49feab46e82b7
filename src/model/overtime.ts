// Overtime: playing on after the time has run out, which some games allow once.

/** The time that is put on the clock. With null, there is no clock from then on. */
export type Overtime = Readonly<{ timeMs: number | null }>;

/** How far a game had come when its time ran out. The result of that loss has counted this much already. */
export type TimeOut = Readonly<{ pairs: number; playedMs: number }>;

type Standing = Readonly<{
  status: Readonly<{ outcome: string; timeOut: TimeOut | null }>;
  clock: Readonly<{ leftMs: number | null }>;
}>;

/** Whether the board has been lost to its clock, for the first time. */
export function mayHaveOvertime({ status, clock }: Standing): boolean {
  return status.outcome === "lost" && clock.leftMs === 0 && status.timeOut === null;
}
