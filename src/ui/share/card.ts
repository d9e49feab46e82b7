// What a result card says.

import type { Result } from "../../model/records.ts";
import { queryFor } from "../../modes/links.ts";
import { type Grade, gradeFor } from "../../progress/grades.ts";
import { preciseTime } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import { friendName, invitationTitle, markText } from "../../words/to-beat.ts";
import type { Ui } from "../context.ts";
import { ownMark } from "../results/own-mark.ts";
import type { GameState } from "../state.ts";

export type Card = Readonly<{
  game: string;
  name: string;
  /** The time or the score, whichever has to be beaten. */
  mark: string;
  /** The smaller figures, each with its name. */
  figures: readonly Readonly<{ name: string; value: string }>[];
  grade: Readonly<{ number: Grade; carving: string; name: string }> | null;
  /** The words that go with the link in a chat, and those under the QR code. */
  invitation: string;
  caption: string;
  link: string;
}>;

function gradeOf({ challenge, playedMs }: Result, { setup }: GameState): Grade {
  return challenge ? ((1 + challenge.stars) as Grade) : gradeFor(setup, playedMs);
}

export function cardOf({ t, actions }: Ui, result: Result, game: GameState, name: string): Card {
  const { request } = game.setup;
  const own = ownMark(result, game, name);
  const grade = own.rankedMs === undefined ? null : gradeOf(result, game);
  const chain = { name: t("result.bestCombo"), value: `×${result.bestCombo}` };
  const other = grade
    ? { name: t("hud.score"), value: String(result.score) }
    : { name: t("hud.time"), value: preciseTime(t.language, result.playedMs) };
  const friend = request.toBeat && {
    name: t("card.against", { name: friendName(t, request.toBeat) }),
    value: markText(t, request.toBeat),
  };
  return {
    game: gameTitle(t, request),
    name,
    mark: markText(t, own),
    figures: [chain, friend ?? other],
    grade: grade && { number: grade, carving: t(`grades.seals.${grade}`), name: t(`grades.names.${grade}`) },
    invitation: invitationTitle(t, own),
    caption: t("card.scan"),
    link: actions.linkTo(queryFor(request, own)),
  };
}
