// Two pages that only say something: the farewell, and how to install the game.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";

export function FarewellPage(): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("farewell.title")} noBack>
      <p class="centred">{t("farewell.line")}</p>
      <Button preselected onClick={actions.mainMenu}>
        {t("buttons.mainMenu")}
      </Button>
    </Panel>
  );
}

export function InstallPage(): JSX.Element {
  const { state, t } = useUi();
  return (
    <Panel title={t("install.title")}>
      <p>{state.inWeChat ? t("weChat.openInBrowser") : t("install.line")}</p>
    </Panel>
  );
}
