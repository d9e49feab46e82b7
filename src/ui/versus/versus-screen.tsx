// Everything round the canvas's boards in a match of two, and the choice between that and the screen for a group.

import type { JSX } from "preact";
import { isPointer } from "../../input/devices.ts";
import { isGroup, peopleSeats } from "../../model/players.ts";
import { penaltyMsOf } from "../../model/ranked-time.ts";
import { useUi } from "../context.ts";
import { BoardArea } from "../game/grid.tsx";
import { Notice } from "../game/notice.tsx";
import { ItemTools } from "../game/tools.tsx";
import type { BoardState, GameState } from "../state.ts";
import { attackNotice } from "./attack-notices.ts";
import { AttackFrame, Threat } from "./attacks.tsx";
import { GroupScreen } from "./group-screen.tsx";
import { MatchClock, MatchFrame, MatchStrips, MatchTools, usePlayable } from "./match-frame.tsx";
import { playerName } from "./names.ts";
import { Greeting } from "./opponent.tsx";
import { type RoomParts, RoomPartsContext } from "./room-parts.ts";
import { Side } from "./side.tsx";

/** The lead that takes the bar's marker half of the way to its end. */
const HALFWAY_PAIRS = 6;

/** A tug of war: each side's colour pushes into the other's. */
function Lead({ game }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const { lead, standings } = game;
  const words = lead === 0 ? t("versus.tied") : t("versus.leads", { name: playerName(t, game, standings[0].seat) });
  const percent = 50 + (48 * lead) / (Math.abs(lead) + HALFWAY_PAIRS);
  return (
    <div class="lead" role="img" aria-label={words} title={words} data-hud="lead" data-value={lead}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

function TwoBoardScreen({ game }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const { players, devices } = game.info;
  const playable = usePlayable(game);
  // A cleared board ends the match at once, unless it is a ghost's that has penalties.
  const cleared = game.boards.find(({ hud }) => hud.status.outcome === "won");
  const ghostNote = cleared && t("versus.ghostPenalty", { seconds: penaltyMsOf(cleared.hud, game.setup.rules) / 1000 });
  const isPerson = ({ seat }: BoardState): boolean => players[seat].kind === "person";
  return (
    <MatchFrame game={game} layout={peopleSeats(players).length > 1 ? "pair" : "solo"}>
      <MatchClock game={game} />
      <Lead game={game} />
      {game.boards.map((board) => (
        <div key={board.seat} class="seat" data-seat={board.seat}>
          <Side board={board} game={game} />
          <BoardArea board={board} />
          <Notice
            board={board}
            reminder={ghostNote}
            silent={!isPerson(board)}
            reword={(event) => attackNotice(t, event)}
          />
          <Threat board={board} game={game} forPerson={isPerson(board)} />
          <AttackFrame board={board} />
          {playable && isPerson(board) && (
            <div class={`tools items ${devices && !isPointer(devices[board.seat]) ? "remote" : ""}`}>
              <ItemTools board={board} game={game} />
            </div>
          )}
        </div>
      ))}
      <Greeting game={game} />
      <MatchStrips game={game} />
      <div class="tools shared">
        <MatchTools game={game} />
      </div>
    </MatchFrame>
  );
}

export function VersusScreen({ game, roomParts }: { game: GameState; roomParts: RoomParts | null }): JSX.Element {
  return (
    <RoomPartsContext.Provider value={roomParts}>
      {isGroup(game.boards) ? <GroupScreen game={game} /> : <TwoBoardScreen game={game} />}
    </RoomPartsContext.Provider>
  );
}
