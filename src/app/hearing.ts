// What of a table's events is heard.
import type { Sound } from "../audio/index.ts";
import { isTwoPeople } from "../content/versus.ts";
import { leadOf } from "../match/outcome.ts";
import type { GameEvent, SeatEvent } from "../model/events.ts";
import type { Table } from "./table.ts";

/** The melody and its layers follow one chain only, the first player's. */
const FROM_ANY_RIVAL: readonly GameEvent["type"][] = [
  "attackFired",
  "attackParried",
  "attackDeflected",
  "attackLanded",
];
const FROM_A_PERSON: readonly GameEvent["type"][] = [
  ...FROM_ANY_RIVAL,
  "attackAnnounced",
  "tileSelected",
  "pairRemoved",
  "pairRefused",
  "hintShown",
  "reshuffled",
];

/** A smaller lead changes hands too often for the music to follow. */
const CLEAR_LEAD_PAIRS = 2;

const isEnd = ({ type }: GameEvent): boolean => type === "gameWon" || type === "gameLost";

/** Between two people, somebody has won unless it is a draw. */
export function isCelebrated({ outcome, setup }: Table): boolean {
  return outcome === "won" || (outcome === "lost" && isTwoPeople(setup.request));
}

export function playEvents(sound: Sound, table: Table, events: readonly SeatEvent[]): void {
  const fromRival = isTwoPeople(table.setup.request) ? FROM_A_PERSON : FROM_ANY_RIVAL;
  for (const event of events) if (event.seat === 0 ? !isEnd(event) : fromRival.includes(event.type)) sound.react(event);
  // A board that runs out of time may still have won its race.
  if (events.some(isEnd) && table.outcome) sound.react({ type: isCelebrated(table) ? "gameWon" : "gameLost" });
  const [own, rival] = table.matches;
  const lead = rival ? leadOf(own.hud(), rival.hud()) : 0;
  sound.setLead(lead >= CLEAR_LEAD_PAIRS ? 1 : lead <= -CLEAR_LEAD_PAIRS ? -1 : 0);
}
