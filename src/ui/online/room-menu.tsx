// What takes the place of the pause in an online round. It keeps clear of the large board, on which the match goes on.

import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { Announcer } from "./announcer.tsx";
import { LEAVE_ICON, SETTINGS_ICON } from "./icons.tsx";
import { MuteButton, PhraseButtons } from "./phrases.tsx";

export function RoomMenuPage(): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <Panel title={t("room.goesOn")} class="room-menu" noBack>
      <PhraseButtons onSaid={actions.back} />
      <div class="row">
        <Button look="primary" preselected onClick={actions.back}>
          {t("buttons.resume")}
        </Button>
        <MuteButton />
        <Button icon={SETTINGS_ICON} label={t("buttons.settings")} onClick={() => actions.open({ name: "settings" })} />
        <Button icon={LEAVE_ICON} onClick={actions.mainMenu}>
          {t("room.leave")}
        </Button>
      </div>
      {state.room && <Announcer room={state.room} />}
    </Panel>
  );
}
