// The strip above the board that shows how far each goal has got.
import type { ComponentChildren, JSX } from "preact";
import { FIRECRACKER_PICTURES, KEY_PICTURES, LANTERN_PICTURE, PADLOCK_PICTURES } from "../../content/goal-pictures.ts";
import { colourOfKeys, fuseIsShort } from "../../model/goal-notes.ts";
import { FIRECRACKER_FACES, type GoalName, type GoalStates, goalNames } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { faceName } from "../face-name.ts";
import { hudValue } from "../game/hud.tsx";
import type { GameState } from "../state.ts";
import { GoalIcon, Picture } from "./goal-icon.tsx";
import { guestPicture } from "./guest-pictures.ts";
import { pictureIn } from "./notice-words.ts";

/** More lanterns than this, or any beside another goal, are shown as one picture and a number. */
const MOST_LANTERNS_IN_A_ROW = 6;

type Props<Name extends GoalName> = { state: GoalStates[Name]; game: GameState };
type MeterProps = { name: GoalName; left: number; label: string; children: ComponentChildren };

/** `left` is how much of the goal remains. */
function Meter({ name, left, label, children }: MeterProps): JSX.Element {
  return (
    <div class={`goal-meter ${name}-meter`} role="img" aria-label={label} title={label} {...hudValue(0, name, left)}>
      {children}
    </div>
  );
}

function Count({ done, total }: { done: number; total: number }): JSX.Element {
  return (
    // A new key starts the animation again.
    <b key={done} class={done >= total ? "goal-count met" : "goal-count"}>
      {done}
      <small>/{total}</small>
    </b>
  );
}

function Lanterns({ state: { places, total }, game }: Props<"lanterns">): JSX.Element {
  const done = total - places.length;
  const inARow = total <= MOST_LANTERNS_IN_A_ROW && goalNames(game.hud.goals).length === 1;
  return (
    <Meter name="lanterns" left={places.length} label={useUi().t("goals.strip.lanterns", { done, total })}>
      {Array.from({ length: inARow ? total : 1 }, (_, index) => (
        <Picture key={index} svg={LANTERN_PICTURE} look={!inARow ? "" : index < done ? "alight" : "unlit"} />
      ))}
      <Count done={done} total={total} />
    </Meter>
  );
}

function Keys({ state: { locks } }: Props<"keys">): JSX.Element {
  const done = locks.filter(({ open }) => open).length;
  return (
    <Meter name="keys" left={locks.length - done} label={useUi().t("goals.strip.keys", { done, total: locks.length })}>
      {locks.map(({ face, open }) => (
        <span key={face} class={open ? "goal-item done" : "goal-item"}>
          <Picture svg={KEY_PICTURES[colourOfKeys(face)]} />
          {!open && <Picture svg={PADLOCK_PICTURES[colourOfKeys(face)]} look="corner" />}
        </span>
      ))}
    </Meter>
  );
}

function Firecrackers({ state: { fuses } }: Props<"firecrackers">): JSX.Element {
  const { t } = useUi();
  const lit = fuses.filter(({ state }) => state === "lit");
  const moves = Math.min(...lit.map((fuse) => fuse.moves));
  const label = lit.length > 0 ? t("goals.strip.fuses", { count: lit.length, moves }) : t("goals.strip.noFuse");
  return (
    <Meter name="firecrackers" left={lit.length} label={label}>
      {fuses.map((fuse) => (
        <span key={fuse.face} class={fuse.state === "burst" ? "goal-item done" : "goal-item"}>
          <Picture
            svg={FIRECRACKER_PICTURES[FIRECRACKER_FACES.indexOf(fuse.face)]}
            look={fuse.state === "burnt" ? "unlit" : ""}
          />
          {fuse.state === "lit" && (
            <b key={fuse.moves} class={fuseIsShort(fuse) ? "goal-count urgent" : "goal-count"}>
              {fuse.moves}
            </b>
          )}
        </span>
      ))}
    </Meter>
  );
}

function Orders({ state: { table, served, guests }, game }: Props<"orders">): JSX.Element {
  const ui = useUi();
  const { state, t } = ui;
  const first = served - table.filter((order) => order.served).length;
  const wishes = table
    .filter((order) => !order.served)
    .map(({ face }) => t("goals.strip.waiting", { face: faceName(ui, pictureIn(game, face)) ?? "" }));
  const label = [t("goals.strip.orders", { done: served, total: guests }), ...wishes].join(" ");
  return (
    <Meter name="orders" left={guests - served} label={label}>
      {table.map((order, seat) => {
        const dish = state.faces.at(pictureIn(game, order.face));
        return (
          <span key={first + seat} class={order.served ? "goal-item guest done" : "goal-item guest"}>
            <Picture svg={guestPicture(first + seat, order.served)} />
            {dish && <Picture svg={dish.svg} look="dish" />}
          </span>
        );
      })}
      <Count done={served} total={guests} />
    </Meter>
  );
}

function Chain({ state: { hits, reached }, game }: Props<"chain">): JSX.Element {
  const done = reached ? hits : game.hud.combo.count;
  return (
    <Meter name="chain" left={hits - done} label={useUi().t("goals.strip.chain", { done, total: hits })}>
      <GoalIcon name="chain" />
      <Count done={done} total={hits} />
    </Meter>
  );
}

export function GoalStrip({ game }: { game: GameState }): JSX.Element {
  const { state, t } = useUi();
  const { goals = {} } = game.hud;
  const [only, ...others] = goalNames(goals);
  return (
    <section
      class={others.length > 0 ? "goal-strip several" : "goal-strip"}
      aria-label={t("goals.title")}
      aria-hidden={state.pages.length > 0 || undefined}
    >
      <div class="strip">
        {others.length === 0 && <b class={`goal-name of-${only}`}>{t(`goals.names.${only}`)}</b>}
        {goals.orders && <Orders state={goals.orders} game={game} />}
        {goals.lanterns && <Lanterns state={goals.lanterns} game={game} />}
        {goals.chain && <Chain state={goals.chain} game={game} />}
        {goals.keys && <Keys state={goals.keys} game={game} />}
        {goals.firecrackers && <Firecrackers state={goals.firecrackers} game={game} />}
      </div>
    </section>
  );
}
