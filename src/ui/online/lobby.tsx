// A room between its matches.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RANKS, type Rank } from "../../model/ranks.ts";
import { rankToTry } from "../../progress/ladder.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { NameForm } from "../parts/name-form.tsx";
import { Panel } from "../parts/panel.tsx";
import type { RoomState } from "../room-state.ts";
import { rankTitle } from "../versus/names.ts";
import { RankEmblem } from "../versus/portrait.tsx";
import { Announcer } from "./announcer.tsx";
import { ConnectionSign, LostConnection } from "./connection.tsx";
import { LEAVE_ICON } from "./icons.tsx";
import { Invitation } from "./invitation.tsx";
import { isHost, ownMember } from "./members.ts";
import { Options } from "./options.tsx";
import { MuteButton, PhraseButtons } from "./phrases.tsx";
import { ReadyButton, RoomStatus } from "./ready.tsx";
import { Seats } from "./seats.tsx";

function RankPicker({ rank, onChange }: { rank: Rank; onChange(rank: Rank): void }): JSX.Element {
  const { t } = useUi();
  const what = t("room.computerRank");
  const step = (by: number): void => onChange(RANKS.find((other) => other === rank + by) ?? rank);
  return (
    <div class="rank-picker">
      <Button icon="minus" label={t("stepper.less", { what })} onClick={() => step(-1)} />
      <RankEmblem rank={rank} />
      <p aria-live="polite">
        <small>{what}</small> <b>{rankTitle(t, rank)}</b>
      </p>
      <Button icon="plus" label={t("stepper.more", { what })} onClick={() => step(1)} />
    </div>
  );
}

/** An empty name asks for a generated one. */
function Renaming({ room, onDone }: { room: RoomState; onDone(): void }): JSX.Element {
  const { actions, t } = useUi();
  const frame = useRef<HTMLDivElement>(null);
  const name = ownMember(room)?.name;
  // Any later, and a phone would not raise its keyboard, and a quick first letter would count as a game key.
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={frame}>
      <NameForm
        owner={room.view.code}
        label={t("room.yourName")}
        initial={typeof name === "string" ? name : ""}
        fallback=""
        submit={t("room.saveName")}
        onName={(typed) => {
          actions.tellRoom({ type: "name", name: typed });
          onDone();
        }}
      />
    </div>
  );
}

function Lobby({ room }: { room: RoomState }): JSX.Element {
  const { state, actions, t } = useUi();
  const { code, quick, offersComputers } = room.view;
  const [rank, setRank] = useState(rankToTry(state.library.summary.highlights));
  const [renaming, setRenaming] = useState(false);
  const foot = (
    <>
      <LostConnection room={room} />
      <RoomStatus room={room} />
      <Button icon={LEAVE_ICON} onClick={actions.mainMenu}>
        {t("room.leave")}
      </Button>
      {offersComputers && (
        <Button look="tile" icon="computer" onClick={() => actions.tellRoom({ type: "playComputers" })}>
          {t("room.playComputers")}
        </Button>
      )}
      <ReadyButton room={room} />
    </>
  );
  return (
    <Panel
      title={quick ? t("room.quick") : t("room.private")}
      size={quick ? "wide" : "full"}
      class="lobby"
      foot={foot}
      noBack
    >
      <ConnectionSign room={room} />
      <div class={quick ? "room quick" : "room"} data-room data-value={code}>
        {!quick && <Invitation room={room} />}
        <div class="table">
          <Seats room={room} rank={rank} onRename={() => setRenaming(!renaming)} />
          {renaming && <Renaming room={room} onDone={() => setRenaming(false)} />}
          {room.nameRefused && <p role="alert">{t("room.nameRefused")}</p>}
        </div>
        {!quick && (
          <div class="host-choices">
            {isHost(room) && <RankPicker rank={rank} onChange={setRank} />}
            <Options room={room} />
          </div>
        )}
        <div class="talk">
          <PhraseButtons />
          <MuteButton />
        </div>
      </div>
      <Announcer room={room} />
    </Panel>
  );
}

export function LobbyPage(): JSX.Element | null {
  const { room } = useUi().state;
  return room && <Lobby room={room} />;
}
