// What a friend sees first: the result to beat, the game's name and one button.
import type { JSX } from "preact";
import type { GameRequest } from "../../model/game.ts";
import type { ToBeat } from "../../model/to-beat.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { gameTitle } from "../../words/titles.ts";
import { invitationTitle } from "../../words/to-beat.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import "./invitation.css";

export function InvitationPage({ request, friend }: { request: GameRequest; friend: ToBeat }): JSX.Element {
  const { actions, t } = useUi();
  const { plan, rules } = gameInfo(request);
  const foot = (
    <Button look="primary" preselected onClick={() => actions.accept(request)}>
      {t("buttons.start")}
    </Button>
  );
  return (
    <Panel class="invitation" title={invitationTitle(t, friend)} foot={foot} noBack>
      <ShapePicture rows={plan.shape.replace(/[^.#\n]/g, "?").split("\n")} />
      <h3>{gameTitle(t, request)}</h3>
      <p class="faint">
        {t("friend.sameDeal")}{" "}
        {friend.rankedMs !== undefined &&
          Boolean(rules.itemPenaltyMs) &&
          t("friend.itemsCost", { seconds: (rules.itemPenaltyMs ?? 0) / 1000 })}
      </p>
    </Panel>
  );
}
