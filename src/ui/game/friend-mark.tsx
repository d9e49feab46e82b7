// In a game that came with a friend's result: what has to be beaten and, for a time, the player's own so far.

import type { JSX } from "preact";
import { rankedMsOf } from "../../model/ranked-time.ts";
import type { ToBeat } from "../../model/to-beat.ts";
import { clockTime } from "../../words/figures.ts";
import { invitationTitle, markText } from "../../words/to-beat.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";

export function FriendMark({ game: { hud, setup }, friend }: { game: GameState; friend: ToBeat }): JSX.Element {
  const { t } = useUi();
  const ownMs = rankedMsOf(hud, setup.rules);
  const ahead = friend.rankedMs === undefined ? hud.tally.score > friend.score : ownMs < friend.rankedMs;
  const label = invitationTitle(t, friend);
  return (
    <span class={ahead ? "ahead" : "behind"} role="img" aria-label={label} title={label}>
      {friend.rankedMs !== undefined && `${clockTime(ownMs)} / `}⚑ {markText(t, friend)}
    </span>
  );
}
