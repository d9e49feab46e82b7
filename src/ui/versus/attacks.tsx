// What lies over a board in Versus: the countdown, an attack on its way, and one that has landed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Camera, type Point, playBox } from "../../layout/camera.ts";
import { type Attack, attackOn, type Threat as ThreatState } from "../../model/combat.ts";
import { isGroup } from "../../model/players.ts";
import { useUi } from "../context.ts";
import type { BoardState, GameState } from "../state.ts";
import { VersusIcon } from "./icons.tsx";
import { playerName } from "./names.ts";
import { Portrait } from "./portrait.tsx";

function middleOf(camera: Camera): Point {
  const { x, y, width, height } = playBox(camera);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The style that starts an attack's animations from where it stood when it appeared, as after a pause. */
function useTiming(leftMs: number): { "--left": string } {
  return { "--left": `${useState(leftMs)[0]}ms` };
}

type MissileProps = { attack: Attack; leftMs: number; from: Camera | null; to: Camera | null };

/** It flies to the upper edge of a large board, where the warning is, and to the middle of a small view. */
export function Missile({ attack, leftMs, from, to, small }: MissileProps & { small?: boolean }): JSX.Element | null {
  const timing = useTiming(leftMs);
  if (!from || !to) return null;
  const start = middleOf(from);
  const end = small ? middleOf(to) : { ...middleOf(to), y: playBox(to).y - to.cell / 2 };
  const style = { ...timing, "--from": `${start.x}px, ${start.y}px`, "--to": `${end.x}px, ${end.y}px` };
  return (
    <div class="missile" data-attack={attack} style={style}>
      <VersusIcon name={attack} />
    </div>
  );
}

type WarningProps = { threat: ThreatState; game: GameState; forPerson: boolean };

function Warning({ threat: { attack, from, leftMs, parry }, game, forPerson }: WarningProps): JSX.Element {
  const { t } = useUi();
  const name = t(`versus.attacks.${attack}`);
  const sender = isGroup(game.boards) ? from : null;
  return (
    <div class="threat" data-attack={attack} style={useTiming(leftMs)}>
      {sender !== null && <Portrait game={game} seat={sender} />}
      <VersusIcon name={attack} />
      <b>{sender === null ? name : t("versus.attackFrom", { attack: name, name: playerName(t, game, sender) })}</b>
      {forPerson && <span>{t("versus.toParry", { pairs: parry })}</span>}
    </div>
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
  if (!threat || threat.from === null || board.covered || !board.camera) return null;
  return (
    <>
      <Missile attack={threat.attack} leftMs={threat.leftMs} from={game.boards[threat.from].camera} to={board.camera} />
      <Warning threat={threat} game={game} forPerson={forPerson} />
    </>
  );
}

/** A frame round the board, in the colour of the attack that threatens it or holds it. */
export function AttackFrame({ board: { hud, camera, covered } }: { board: BoardState }): JSX.Element | null {
  const { lockMs } = hud.combat;
  const attack = attackOn(hud.combat);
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
      {lockMs > 0 && <VersusIcon name="handLock" />}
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
