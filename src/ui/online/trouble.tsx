// Says why the player is not in a room, and offers a way on.

import type { JSX } from "preact";
import type { RoomTrouble } from "../../model/room.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { CodeForm } from "./entrance.tsx";

type WayOn = "tryAgain" | "reload" | "newRoom" | "computer";

/** The likeliest comes first. */
const WAYS_ON: Readonly<Record<RoomTrouble, readonly WayOn[]>> = {
  noServer: ["computer"],
  unreachable: ["tryAgain", "computer"],
  serverStopped: ["computer", "newRoom"],
  serverLost: ["newRoom", "computer"],
  serverFull: ["tryAgain", "computer"],
  tooManyConnections: ["tryAgain", "computer"],
  tooManyTries: ["tryAgain", "computer"],
  oldPage: ["reload"],
  wrongCode: ["newRoom"],
  roomFull: ["tryAgain", "newRoom"],
  roomGone: ["newRoom", "computer"],
  roomFailed: ["newRoom", "computer"],
  removed: ["newRoom", "computer"],
  otherTab: ["tryAgain"],
  badMessages: ["reload"],
};

export function TroublePage({ trouble, which }: { trouble: RoomTrouble; which: string }): JSX.Element {
  const { actions, t } = useUi();
  const ways: Record<WayOn, { name: string; run(): void }> = {
    tryAgain: { name: t("room.tryAgain"), run: () => actions.enterRoom(which) },
    reload: { name: t("buttons.reload"), run: actions.reload },
    newRoom: { name: t("room.new"), run: () => actions.enterRoom("new") },
    computer: {
      name: t("room.playComputer"),
      run(): void {
        actions.mainMenu();
        actions.open({ name: "versus" });
      },
    },
  };
  return (
    <Panel title={t("online.play")} noBack>
      <p role="alert">{t(`room.troubles.${trouble}`)}</p>
      {trouble === "wrongCode" && <CodeForm />}
      {WAYS_ON[trouble].map((way, index) => (
        <Button key={way} look={index === 0 ? "primary" : "tile"} preselected onClick={ways[way].run}>
          {ways[way].name}
        </Button>
      ))}
      <Button icon="home" onClick={actions.mainMenu}>
        {t("buttons.mainMenu")}
      </Button>
    </Panel>
  );
}
