// Tells a screen reader who comes, goes and is ready, and what is said.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Member } from "../../model/room.ts";
import { nameText } from "../../words/player-name.ts";
import { useUi } from "../context.ts";
import type { RoomState } from "../room-state.ts";
import { heardRemarks, memberWithId } from "./members.ts";
import { newsBetween } from "./news.ts";

export function Announcer({ room }: { room: RoomState }): JSX.Element {
  const { state, t } = useUi();
  const before = useRef(room.view);
  const [latest, setLatest] = useState("");

  function spokenName({ name, rank }: Member): string {
    return rank ? t("versus.markedComputer", { name: nameText(t, name) }) : nameText(t, name);
  }

  useEffect(() => {
    const news = newsBetween(before.current, room.view);
    before.current = room.view;
    if (news.length === 0) return;
    setLatest(news.map(({ kind, member }) => t(`room.news.${kind}`, { name: spokenName(member) })).join(" "));
  }, [room.view]);

  return (
    <div class="visually-hidden" role="log">
      <p key={latest}>{latest}</p>
      {heardRemarks(state).map(({ member, phrase, serial }) => {
        const speaker = memberWithId(room, member);
        return (
          speaker && (
            <p key={serial}>{t("room.said", { name: spokenName(speaker), phrase: t(`room.phrases.${phrase}`) })}</p>
          )
        );
      })}
    </div>
  );
}
