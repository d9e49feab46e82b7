// What lies over a board in Versus: the countdown, an attack on its way, and one that has landed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Camera, type Point, playBox } from "../../layout/camera.ts";
import type { Attack, Threat as ThreatState } from "../../model/combat.ts";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
import type { BoardState, GameState } from "../state.ts";

function middleOf(camera: Camera): Point {
  const { x, y, width, height } = playBox(camera);
  return { x: x + width / 2, y: y + height / 2 };
}

type WarningProps = { threat: ThreatState; from: Camera; to: Camera; forPerson: boolean };

/** Its animations start from where the threat stood when it appeared, as after a pause. */
function Warning({ threat, from, to, forPerson }: WarningProps): JSX.Element {
  const { t } = useUi();
  const [leftMs] = useState(threat.leftMs);
  const [start, end] = [middleOf(from), { ...middleOf(to), y: playBox(to).y - to.cell / 2 }];
  const style = {
    "--left": `${leftMs}ms`,
    "--from": `${start.x}px, ${start.y}px`,
    "--to": `${end.x}px, ${end.y}px`,
  };
  return (
    <>
      <div class="missile" data-attack={threat.attack} style={style}>
        <Icon name={threat.attack} />
      </div>
      <div class="threat" data-attack={threat.attack} style={style}>
        <Icon name={threat.attack} />
        <b>{t(`versus.attacks.${threat.attack}`)}</b>
        {forPerson && <span>{t("versus.toParry", { pairs: threat.parry })}</span>}
      </div>
    </>
  );
}

/** Only `forPerson` does it say how to parry, which over the computer's board would read as an order to the player. */
export function Threat({
  board,
  game,
  forPerson,
}: {
  board: BoardState;
  game: GameState;
  forPerson: boolean;
}): JSX.Element | null {
  const { threat } = board.hud.combat;
  const from = threat && threat.from !== null ? game.boards[threat.from].camera : null;
  if (!threat || !from || board.covered || !board.camera) return null;
  return <Warning threat={threat} from={from} to={board.camera} forPerson={forPerson} />;
}

/** A frame round the board, in the colour of the attack that threatens it or holds it. */
export function AttackFrame({ board: { hud, camera, covered } }: { board: BoardState }): JSX.Element | null {
  const { threat, lockMs, blindMs } = hud.combat;
  const attack: Attack | undefined = lockMs > 0 ? "handLock" : blindMs > 0 ? "blindfold" : threat?.attack;
  if (!attack || !camera || covered || hud.status.outcome !== "playing") return null;
  const { x, y, width, height } = playBox(camera);
  const style = {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    "--cell": `${camera.cell}px`,
  };
  return (
    <div class={`attack-frame ${lockMs > 0 ? "locked" : ""}`} data-attack={attack} style={style}>
      {lockMs > 0 && <Icon name="handLock" />}
    </div>
  );
}

export function Countdown({ game: { hud, covered, info } }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  const seconds = Math.ceil(hud.combat.countdownMs / 1000);
  if (covered || hud.clock.playedMs >= 1000) return null;
  return (
    <div class="countdown" role="timer" aria-live="assertive">
      {seconds > 0 && info.series && <p>{t("versus.round", { number: info.series.past.length + 1 })}</p>}
      <b key={seconds} class={seconds === 0 ? "fades-out" : ""}>
        {seconds || t("versus.go")}
      </b>
    </div>
  );
}
