// The end of an online round or match, for those who played it and those who watched.

import type { JSX } from "preact";
import { outcomeFor } from "../../model/placings.ts";
import type { Member } from "../../model/room.ts";
import type { Translate } from "../../words/translate.ts";
import { NewSeals } from "../album/earned-seals.tsx";
import { RatingTag } from "../community/rating.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { useEntrance } from "../results/result-panel.tsx";
import type { RoomRound, RoomState } from "../room-state.ts";
import type { GameState } from "../state.ts";
import { playerName } from "../versus/names.ts";
import { type Column, Placings, roundColumns } from "../versus/placings.tsx";
import { titleForGroup } from "../versus/result.tsx";
import { Announcer } from "./announcer.tsx";
import { ConnectionSign, LostConnection } from "./connection.tsx";
import { memberAtSeat } from "./members.ts";
import { Bubble, PhraseButtons } from "./phrases.tsx";
import { ReadyButton, RoomStatus } from "./ready.tsx";
import { Readiness } from "./seats.tsx";

type Props = { room: RoomState; round: RoomRound; game: GameState };

function titleOf(t: Translate, { room, round, game }: Props): string {
  const placings = round.overall ?? game.standings;
  const seat = round.members.indexOf(room.me);
  if (seat >= 0)
    return titleForGroup(t, { ending: round.overall ? outcomeFor(placings, seat) : "round", game }, placings, seat);
  if (outcomeFor(placings, placings[0].seat) === "drawn") return t("room.sharedWin");
  const name = playerName(t, game, placings[0].seat);
  return round.overall ? t("versus.winner", { name }) : t("versus.roundTo", { name });
}

function columnsOf(t: Translate, { room, round, game }: Props): Column[] {
  const [pairsLeft, score] = roundColumns(t, game);
  const figure = (name: string, field: keyof Pick<Member, "wins" | "points">): Column => ({
    name,
    of: (seat) => memberAtSeat(room, seat)?.[field] ?? "–",
  });
  const next: Column = {
    name: round.overall ? t("room.nextColumn") : t("versus.nextRound"),
    of(seat) {
      const member = memberAtSeat(room, seat);
      // Between rounds everybody who is still there plays on, without being asked.
      const shown = member && (round.overall ? member : { ...member, ready: true });
      return (
        <>
          {shown ? <Readiness member={shown} /> : <span class="member-state">{t("room.states.left")}</span>}
          <Bubble member={member?.id} />
        </>
      );
    },
  };
  const points = room.view.options.rounds > 1 && figure(t("room.pointsColumn"), "points");
  const ratings: Column = {
    name: t("room.ratingColumn"),
    of(seat) {
      const rating = memberAtSeat(room, seat)?.rating;
      return rating ? <RatingTag rating={rating} short /> : "–";
    },
  };
  const rated = room.view.members.some(({ rating }) => rating !== null);
  return [pairsLeft, ...(rated ? [ratings] : [points || score, figure(t("room.winsColumn"), "wins")]), next];
}

function Steps({ room, round }: Pick<Props, "room" | "round">): JSX.Element {
  const { actions, t } = useUi();
  return (
    <>
      <LostConnection room={room} />
      <RoomStatus room={room} />
      {round.overall && <ReadyButton room={room} note={t("versus.rematch")} />}
      <div class="other-steps">
        {round.overall && (
          <>
            <Button icon="restart" onClick={actions.restart}>
              {t("buttons.restart")}
            </Button>
            <Button icon="people" onClick={actions.showLobby}>
              {t("room.lobby")}
            </Button>
            <Button icon="play" onClick={actions.watch}>
              {t("replay.watch")}
            </Button>
            <Button icon="share" onClick={actions.share}>
              {t("replay.share")}
            </Button>
          </>
        )}
        <Button icon="home" onClick={actions.mainMenu}>
          {t("buttons.mainMenu")}
        </Button>
      </div>
    </>
  );
}

function Podium(props: Props): JSX.Element {
  const { t } = useUi();
  const { room, round, game } = props;
  const { rounds } = room.view.options;
  return (
    <Panel
      class={`result room-result ${useEntrance()}`}
      title={titleOf(t, props)}
      size="medium"
      foot={<Steps room={room} round={round} />}
      noBack
    >
      <ConnectionSign room={room} />
      <NewSeals />
      {rounds > 1 && !round.overall && (
        <p class="centred faint">{t("room.roundOf", { number: room.view.round, rounds })}</p>
      )}
      <Placings
        game={game}
        placings={round.overall ?? game.standings}
        columns={columnsOf(t, props)}
        ownSeat={round.members.indexOf(room.me)}
      />
      <PhraseButtons />
      <Announcer room={room} />
    </Panel>
  );
}

export function PodiumPage(): JSX.Element | null {
  const { room, game } = useUi().state;
  return room?.round && game ? <Podium room={room} round={room.round} game={game} /> : null;
}
