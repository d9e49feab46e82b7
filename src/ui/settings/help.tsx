// How to play.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { LinkPictures } from "../parts/link-pictures.tsx";
import { Panel } from "../parts/panel.tsx";
import { KeyList } from "./keys.tsx";

export function HelpPage(): JSX.Element {
  const { t } = useUi();
  return (
    <Panel title={t("buttons.howToPlay")} size="wide" textOnly>
      <h3 class="centred">{t("guide.rule")}</h3>
      <LinkPictures />
      <ul class="points">
        {(["path", "combo", "spot", "shuffle"] as const).map((point) => (
          <li key={point}>{t(`help.${point}`)}</li>
        ))}
      </ul>
      <h3>{t("controls.title")}</h3>
      <KeyList />
      <p class="faint">{t("controls.gamepad")}</p>
    </Panel>
  );
}
