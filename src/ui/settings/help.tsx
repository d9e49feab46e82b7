// How to play.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { LinkPictures } from "../parts/link-pictures.tsx";
import { Panel } from "../parts/panel.tsx";
import { helpPoints } from "./help-points.ts";
import { KeyList } from "./keys.tsx";

export function HelpPage(): JSX.Element {
  const { state, t } = useUi();
  return (
    <Panel title={t("buttons.howToPlay")} size="wide" textOnly>
      <h3 class="centred">{t("guide.rule")}</h3>
      <LinkPictures />
      <ul class="points">
        {helpPoints(t, state.game?.setup.rules ?? null).map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <h3>{t("controls.title")}</h3>
      <KeyList />
      <p class="faint">{t("controls.gamepad")}</p>
    </Panel>
  );
}
