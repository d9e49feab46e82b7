// The times that animate a Festival. They come from the board's state, so a pause, a resumed game and a replay all agree.
import type { BoardFrame } from "../frame.ts";

/** The dragon takes this long to leave. */
export const FLOURISH_SECONDS = 2;
/** The dragon answers no two pairs within this time, which keeps it under three flashes a second. */
const LEAST_SECONDS_BETWEEN_ANSWERS = 0.4;
const TICK_SECONDS = 0.01;

/** In seconds. `sinceEnd` is 0 while the Festival lasts, and `age` stands still after that. */
export type FestivalTimes = Readonly<{ age: number; sincePair: number; sinceEnd: number }>;

export class FestivalClock {
  #pairs = 0;
  /** Both are on the scenery's clock. */
  #answeredAt = -Infinity;
  #lastOnAt = -Infinity;

  /** Returns null where there is no Festival to show. */
  follow({ hud: { festival }, nowMs }: BoardFrame, seconds: number): FestivalTimes | null {
    if (festival.active) this.#lastOnAt = seconds;
    // A board whose Festival has no age belongs to another game than the one that was last seen.
    else if (festival.ageMs === 0) this.#lastOnAt = -Infinity;
    const sinceEnd = seconds - this.#lastOnAt;
    if (sinceEnd >= FLOURISH_SECONDS) return null;
    if (festival.pairs > this.#pairs && seconds >= this.#answeredAt + LEAST_SECONDS_BETWEEN_ANSWERS)
      this.#answeredAt = seconds;
    this.#pairs = festival.pairs;
    const betweenTicks = festival.active ? (nowMs / 1000) % TICK_SECONDS : 0;
    const sincePair = Math.min(seconds - this.#answeredAt, FLOURISH_SECONDS);
    return { age: festival.ageMs / 1000 + betweenTicks, sincePair, sinceEnd };
  }
}
