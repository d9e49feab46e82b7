// The attacks in flight to the small views of a group.

import type { JSX } from "preact";
import { type Camera, playBox } from "../../layout/camera.ts";
import { WARNING_MS } from "../../model/combat.ts";
import type { BoardState, GameState } from "../state.ts";
import { Missile } from "./attacks.tsx";

/** A clip path for the whole window except this board. */
function around(camera: Camera): string {
  const { x, y, width, height } = playBox(camera);
  return `path(evenodd, "M0 0H${innerWidth}V${innerHeight}H0Z M${x} ${y}h${width}v${height}h${-width}Z")`;
}

/** The player's own attacks fly large. Those between two rivals are sparks, which pass behind the player's board. */
export function GroupMissiles({ game }: { game: GameState }): JSX.Element | null {
  const { boards, camera, covered, notice, outcome } = game;
  if (!camera || outcome) return null;
  const missileAt = ({ seat, hud: { combat }, camera: to }: BoardState): JSX.Element | null => {
    const { threat } = combat;
    if (!threat || threat.from === null || covered) return null;
    const from = boards[threat.from].camera;
    return <Missile key={seat} attack={threat.attack} leftMs={threat.leftMs} from={from} to={to} small />;
  };
  const rivals = boards.slice(1);
  const byPlayer = ({ hud }: BoardState): boolean => hud.combat.threat?.from === 0;
  // An attack that comes to nothing leaves no threat, but the player should still see where it went.
  const deflected = notice?.events.find((event) => event.type === "attackDeflected");
  return (
    <>
      <div class="sparks" style={{ clipPath: around(camera) }}>
        {rivals.filter((board) => !byPlayer(board)).map(missileAt)}
      </div>
      {rivals.filter(byPlayer).map(missileAt)}
      {deflected && (
        <Missile
          key={notice?.serial}
          attack={deflected.attack}
          leftMs={WARNING_MS}
          from={camera}
          to={boards[deflected.seat].camera}
          small
        />
      )}
    </>
  );
}
