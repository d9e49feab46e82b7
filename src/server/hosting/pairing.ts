// Which quick match a player should join. The queue is simply the rooms that still gather players.

/** `skill` is the mean of its players' estimates, and `since` is when it opened, in ms since 1970. */
export type Gathering = Readonly<{ code: string; skill: number; people: number; since: number }>;

/** A player who is this much better wins about two matches in three, once both estimates have settled. */
const FIRST_GAP = 4;
const GAP_PER_SECOND = 2;

/** By then any rival is better than none. This comes before the offer of computer players. */
const TAKES_ANYBODY_MS = 10_000;

/** The rooms that would take a player of this skill, the nearest in skill first. */
export function roomsFor<Room extends Gathering>(skill: number, rooms: readonly Room[], at: number): Room[] {
  const gapTo = (room: Room): number => Math.abs(room.skill - skill);
  const takes = (room: Room): boolean => {
    const waitedMs = Math.max(0, at - room.since);
    return waitedMs >= TAKES_ANYBODY_MS || gapTo(room) <= FIRST_GAP + (GAP_PER_SECOND * waitedMs) / 1000;
  };
  return rooms.filter(takes).sort((first, second) => gapTo(first) - gapTo(second) || first.since - second.since);
}

/** Whether a lone player should give their room up for another. Of two who are both alone, only the later one moves. */
export function shouldMove(own: Gathering, rooms: readonly Gathering[], at: number): boolean {
  const isSenior = (room: Gathering): boolean =>
    room.people > 1 || (room.since - own.since || room.code.localeCompare(own.code)) < 0;
  return own.people === 1 && roomsFor(own.skill, rooms, at).some(isSenior);
}
