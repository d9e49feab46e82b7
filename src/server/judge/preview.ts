// What a short link leads to, and what a chat shows for it. All of it is made here from the checked game.
import { packReplay } from "../../formats/replay-link.ts";
import type { GameRequest } from "../../model/game.ts";
import type { Language } from "../../model/languages.ts";
import type { Result } from "../../model/records.ts";
import type { Replay } from "../../model/replay.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { queryFor } from "../../modes/links.ts";
import { preciseTime } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import { invitationTitle } from "../../words/to-beat.ts";
import type { Translate } from "../../words/translate.ts";
import type { LinkRow } from "../database/tables.ts";
import { translatorIn } from "../translator.ts";

export type LinkContent = Pick<LinkRow, "target" | "language" | "title" | "description">;

function replayTitle(t: Translate, request: GameRequest, result: Result | null): string {
  const game = gameTitle(t, request);
  if (result && gameInfo(request).leaderboard?.rankings[0] === "score")
    return t("community.preview.scored", { game, score: result.score });
  return result?.won ? t("community.preview.cleared", { game, time: preciseTime(t.language, result.rankedMs) }) : game;
}

/** `result` is null for a replay that can't be verified, whose title then claims no time. */
export function replayLink(replay: Replay, result: Result | null, language: Language): LinkContent {
  const t = translatorIn(language);
  const title = `${replayTitle(t, replay.setup.request, result)} · ${t("app.title")}`;
  return { target: packReplay(replay), language, title, description: t("community.preview.replayLine") };
}

export function boardLink(request: GameRequest, language: Language): LinkContent {
  const t = translatorIn(language);
  const { toBeat } = request;
  // A preview is the server's own word, so it leaves out the name that the link's maker typed.
  const invitation = toBeat && invitationTitle(t, { ...toBeat, name: "" });
  const title = [invitation, gameTitle(t, request), t("app.title")].filter(Boolean).join(" · ");
  return { target: queryFor(request, toBeat), language, title, description: t("community.preview.boardLine") };
}
