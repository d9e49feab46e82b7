// The end of a game that came with a friend's result: the two side by side, and a card to send back.

import type { JSX } from "preact";
import { penaltyMsOf } from "../../model/ranked-time.ts";
import type { ToBeat } from "../../model/to-beat.ts";
import { outcomeAgainst } from "../../progress/against-friend.ts";
import { preciseTime } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import { friendName } from "../../words/to-beat.ts";
import { PostBox } from "../community/post-box.tsx";
import { useUi } from "../context.ts";
import { OvertimeOffer } from "./overtime-offer.tsx";
import { ownMark } from "./own-mark.ts";
import { ResultPanel } from "./result-panel.tsx";
import { SideBySide } from "./side-by-side.tsx";

export function FriendResult({ resultId, friend }: { resultId: string; friend: ToBeat }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { game, library } = state;
  const result = library.lastResult;
  if (!game || result?.id !== resultId) return null;
  const own = ownMark(result, game, t("versus.you"));
  const name = friendName(t, friend);
  const both = [own, friend];
  const times = both.map(({ rankedMs }) => (rankedMs === undefined ? undefined : preciseTime(t.language, rankedMs)));
  const rows = [
    ...(friend.rankedMs === undefined ? [] : [{ name: t("hud.time"), values: times }]),
    { name: t("hud.score"), values: both.map(({ score }) => score) },
    { name: t("result.bestCombo"), values: both.map(({ bestCombo }) => `×${bestCombo}`) },
  ];
  const outcome = outcomeAgainst(own, friend);
  const penalty = penaltyMsOf(game.hud, game.setup.rules) / 1000;
  return (
    <ResultPanel title={t(`friend.outcomes.${outcome}`)} next={{ name: t("friend.sendBack"), run: actions.share }}>
      <p class="centred faint" data-against={outcome}>
        {gameTitle(t, game.setup.request)}
      </p>
      <SideBySide names={[own.name, name]} rows={rows} />
      {own.rankedMs !== undefined && penalty > 0 && (
        <p class="centred faint">{t("friend.penalty", { seconds: penalty })}</p>
      )}
      <OvertimeOffer game={game} />
      <PostBox result={result} request={game.setup.request} />
    </ResultPanel>
  );
}
