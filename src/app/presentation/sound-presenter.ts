// Tells the sound which music to play, how the game stands, and which of a session's events are heard.

import type { Sound } from "../../audio/index.ts";
import { CALM, type Mood } from "../../audio/mood.ts";
import { leadOf } from "../../match/standings.ts";
import type { GameEvent, MatchEvent } from "../../model/events.ts";
import { isGameEnd } from "../../model/events.ts";
import { isGroup } from "../../model/players.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Session } from "../session/session.ts";
import { isCelebrated } from "./celebration.ts";
import type { PagePresenter } from "./page-presenter.ts";

type SoundParts = Readonly<{ sound: Sound; router: Router; launcher: GameLauncher; preferences: Preferences }>;

/** The melody and its layers follow only the first player's chain, so a second person's hits are not among these. */
const HEARD_FROM_A_PERSON: readonly GameEvent["type"][] = [
  "attackFired",
  "attackAnnounced",
  "attackParried",
  "attackDeflected",
  "attackLanded",
  "tileSelected",
  "pairRemoved",
  "pairRefused",
  "hintShown",
  "reshuffled",
];

/** A smaller lead changes hands too often for the music to follow. */
const CLEAR_LEAD_PAIRS = 2;

/** Of a board that plays by itself, only the attacks between it and the first player are heard. */
function concernsFirstPlayer(event: MatchEvent, batch: readonly MatchEvent[]): boolean {
  const attackerOf = (other: MatchEvent): unknown => "attack" in other && "from" in other && other.from;
  if (event.type === "attackFired") return batch.some((other) => other.seat === 0 && attackerOf(other) === event.seat);
  return event.type !== "attackAnnounced" && attackerOf(event) === 0;
}

/** The events to play, in order. A board's own end is replaced by that of the match, which it may have won on time out. */
export function heardEvents(session: Session, events: readonly MatchEvent[]): GameEvent[] {
  const { players } = gameInfo(session.setup.request);
  // The leader of a group is fired at by everyone, and most of those attacks come to nothing.
  const batch = events.filter(({ type, seat }) => !(isGroup(players) && seat === 0 && type === "attackDeflected"));
  const heard: GameEvent[] = batch.filter((event) => {
    if (event.seat === 0) return !isGameEnd(event);
    const byPerson = players[event.seat].kind === "person";
    return byPerson ? HEARD_FROM_A_PERSON.includes(event.type) : concernsFirstPlayer(event, batch);
  });
  if (!session.outcome || !events.some(isGameEnd)) return heard;
  // Two fanfares at once would be noise. The ending stands for the Festival's, and a perfect chain's for the win's.
  const kept = heard.filter(({ type }) => type !== "festivalEnded");
  if (kept.some(({ type }) => type === "chainPerfect")) return kept;
  return [...kept, { type: isCelebrated(session) ? "gameWon" : "gameLost" }];
}

export function moodOf({ boards }: Session): Mood {
  const pairsAhead = leadOf(boards, 0);
  const lead = pairsAhead >= CLEAR_LEAD_PAIRS ? 1 : pairsAhead <= -CLEAR_LEAD_PAIRS ? -1 : 0;
  if (!boards[0].playing) return { ...CALM, lead };
  const { combo, festival, clock } = boards[0].hud();
  const secondsLeft = clock.leftMs === null ? null : clock.leftMs / 1000;
  return { hits: combo.count, meter: festival.meter, festival: festival.active, lead, secondsLeft };
}

export function connectSound(page: PagePresenter, { sound, router, launcher, preferences }: SoundParts): void {
  const followGame = (): void => sound.setMood(router.session ? moodOf(router.session) : CALM);
  // The clock runs down without any event, but the page is refreshed for each second that it shows.
  page.events.on("refreshed", followGame);

  let sessionBefore: Session | null = null;
  router.events.on("change", () => {
    const { session, topPage } = router;
    if (!session) sound.setPiece(topPage?.name === "farewell" ? null : "menu");
    else if (session !== sessionBefore) sound.setPiece(gameInfo(session.setup.request).music);
    sessionBefore = session;
    followGame();
    sound.setPaused(router.covered);
  });

  launcher.events.on("update", (events) => {
    const { session } = router;
    if (!session) return;
    followGame();
    for (const event of heardEvents(session, events)) sound.react(event);
  });

  sound.setVolumes(preferences.settings.volumes);
  preferences.events.on("change", () => sound.setVolumes(preferences.settings.volumes));
}
