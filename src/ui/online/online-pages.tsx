// The download for online play.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";

export function RoomPage(): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <Panel title={t("online.title")}>
      {state.room && (
        <p data-room data-value={state.room.view.code}>
          {state.room.view.code}
        </p>
      )}
      <Button onClick={() => (state.room ? actions.tellRoom({ type: "ready", on: true }) : actions.enterRoom("new"))}>
        {t("buttons.start")}
      </Button>
    </Panel>
  );
}
