// How to play.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { LinkPictures } from "../parts/link-pictures.tsx";
import { Panel } from "../parts/panel.tsx";
import { helpPoints } from "./help-points.ts";
import { KeyList } from "./keys.tsx";
import { PushPictures } from "./push-pictures.tsx";

export function HelpPage(): JSX.Element {
  const { state, t } = useUi();
  const rules = state.game?.setup.rules ?? null;
  const linkRule = state.game?.setup.words ? t("guide.wordRule") : t("guide.rule");
  return (
    <Panel title={t("buttons.howToPlay")} size="wide" textOnly>
      <h3 class="centred">{rules?.rule ? t("push.help.rule") : linkRule}</h3>
      {rules?.rule ? <PushPictures /> : <LinkPictures />}
      <ul class="points">
        {helpPoints(t, rules).map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <h3>{t("controls.title")}</h3>
      <KeyList />
      <p class="faint">{t("controls.gamepad")}</p>
    </Panel>
  );
}
