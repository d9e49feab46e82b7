// The six seats of a lobby, and those who watch.

import type { JSX } from "preact";
import { MAX_PLAYERS } from "../../model/players.ts";
import type { Rank } from "../../model/ranks.ts";
import { HEAD_STARTS, type Member } from "../../model/room.ts";
import { nameText } from "../../words/player-name.ts";
import { RatingTag } from "../community/rating.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import type { RoomState } from "../room-state.ts";
import { animalsOf } from "../versus/animals.ts";
import { AnimalPortrait, RankEmblem } from "../versus/portrait.tsx";
import { PENCIL_ICON, TICK_ICON } from "./icons.tsx";
import { isHost, readiness } from "./members.ts";
import { Bubble } from "./phrases.tsx";

type MemberProps = { room: RoomState; member: Member; onRename(): void };

export function Readiness({ member }: { member: Member }): JSX.Element {
  const { t } = useUi();
  const state = readiness(member);
  return (
    <span class="member-state" data-state={state}>
      {state === "ready" && TICK_ICON}
      {t(`room.states.${state}`)}
    </span>
  );
}

/** Each press gives the next larger head start, and after the largest none. */
function HeadStartButton({ member: { id, name, headStart } }: { member: Member }): JSX.Element {
  const { actions, t } = useUi();
  const percent = HEAD_STARTS.find((larger) => larger > headStart) ?? 0;
  return (
    <Button
      icon="flag"
      label={t("room.headStartFor", { name: nameText(t, name), percent: headStart })}
      onClick={() => actions.tellRoom({ type: "headStart", member: id, percent })}
    />
  );
}

function MemberButtons({ room, member, onRename }: MemberProps): JSX.Element {
  const { actions, t } = useUi();
  const own = member.id === room.me;
  return (
    <div class="member-buttons">
      {isHost(room) && member.seated && <HeadStartButton member={member} />}
      {own && <Button icon={PENCIL_ICON} label={t("room.rename")} onClick={onRename} />}
      {!own && isHost(room) && (
        <Button
          icon="close"
          label={t("room.remove", { name: nameText(t, member.name) })}
          onClick={() => actions.tellRoom({ type: "remove", member: member.id })}
        />
      )}
    </div>
  );
}

function TakenSeat({ seat, animal, ...props }: MemberProps & { seat: number; animal: number }): JSX.Element {
  const { t } = useUi();
  const { room, member } = props;
  const { id, name, rank, wins, headStart } = member;
  const roles = [
    id === room.me && t("versus.you"),
    id === room.view.host && t("room.host"),
    rank && t("versus.computer"),
    rank && t("versus.rank", { rank }),
  ];
  return (
    <li class="taken" data-seat={seat} data-member={id} data-state={readiness(member)}>
      <div class="likeness">
        <AnimalPortrait animal={animal} seat={seat} />
        {rank && <RankEmblem rank={rank} />}
        {wins > 0 && (
          <b class="room-wins" role="img" aria-label={t("room.wins", { count: wins })}>
            <Icon name="trophy" />
            {wins}
          </b>
        )}
      </div>
      <b class="member-name">
        <bdi>{nameText(t, name)}</bdi>
      </b>
      <small>{roles.filter(Boolean).join(" · ")}</small>
      {member.rating && (
        <small>
          <RatingTag rating={member.rating} />
        </small>
      )}
      <Readiness member={member} />
      {headStart > 0 && <small class="head-start">{t("room.headStart", { percent: headStart })}</small>}
      <MemberButtons {...props} />
      <Bubble member={id} />
    </li>
  );
}

/** With a `rank`, the seat offers to add a computer player of that rank. */
function FreeSeat({ rank }: { rank: Rank | null }): JSX.Element {
  const { actions, t } = useUi();
  return (
    <li class="free">
      {rank ? (
        <button type="button" onClick={() => actions.tellRoom({ type: "addComputer", rank })}>
          <Icon name="computer" />
          {t("room.addComputer")} <small>{t("versus.rank", { rank })}</small>
        </button>
      ) : (
        <p>
          <Icon name="people" />
          {t("room.freeSeat")}
        </p>
      )}
    </li>
  );
}

export function Seats({ room, rank, onRename }: { room: RoomState; rank: Rank; onRename(): void }): JSX.Element {
  const { t } = useUi();
  const seated = room.view.members.filter((member) => member.seated);
  const watchers = room.view.members.filter((member) => !member.seated);
  const animals = animalsOf(seated.map(({ name }) => name));
  // The first free seat always has the same key, so the button that adds a computer keeps the focus.
  const free = Array.from({ length: MAX_PLAYERS - seated.length }, (_, index) => index);
  return (
    <>
      <ul class="seats" aria-label={t("room.seats")}>
        {seated.map((member, seat) => (
          <TakenSeat
            key={member.id}
            room={room}
            member={member}
            seat={seat}
            animal={animals[seat]}
            onRename={onRename}
          />
        ))}
        {free.map((index) => (
          <FreeSeat key={`free ${index}`} rank={index === 0 && isHost(room) ? rank : null} />
        ))}
      </ul>
      {watchers.length > 0 && (
        <div class="spectators">
          <h3>{t("room.spectators")}</h3>
          <ul>
            {watchers.map((member) => (
              <li key={member.id} data-member={member.id}>
                <Icon name="eye" />
                <bdi>{nameText(t, member.name)}</bdi>
                <MemberButtons room={room} member={member} onRename={onRename} />
                <Bubble member={member.id} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
