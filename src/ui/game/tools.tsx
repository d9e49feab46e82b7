// The buttons beside the board.

import type { ComponentChildren, JSX } from "preact";
import { LESSONS } from "../../content/lessons.ts";
import type { Item } from "../../model/events.ts";
import { itemsOf } from "../../model/game.ts";
import { useUi } from "../context.ts";
import { restartOrAsk } from "../new-game.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import type { BoardState, GameState } from "../state.ts";
import { hudValue } from "./hud.tsx";

type ToolProps = {
  icon: IconName | JSX.Element;
  name: string;
  /** Follows the name, for a screen reader and in the tooltip. */
  detail?: string;
  onClick(): void;
  class?: string;
  /** Greyed out, but still clickable, so that a press can be told why nothing happens. */
  spent?: boolean;
  pressed?: boolean;
  clickableBehindDialog?: boolean;
  children?: ComponentChildren;
};

export function Tool({
  icon,
  name,
  detail,
  onClick,
  spent,
  pressed,
  clickableBehindDialog,
  children,
  ...rest
}: ToolProps): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  const label = detail ? `${name}, ${detail}` : name;
  return (
    <button
      type="button"
      class={`tool ${rest.class ?? ""} ${spent ? "spent" : ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-hidden={behindDialog || undefined}
      tabIndex={behindDialog ? -1 : 0}
      inert={behindDialog && !clickableBehindDialog}
      // A click leaves the focus on the board.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onClick()}
    >
      {typeof icon === "string" ? <Icon name={icon} /> : icon}
      <span class="tool-name">{name}</span>
      {children}
    </button>
  );
}

type ItemProps = { board: BoardState; game: GameState };

function ItemTool({
  item,
  board: { seat, hud },
  game: { setup, lesson, nudge },
}: ItemProps & { item: Item }): JSX.Element {
  const { actions, t } = useUi();
  const left = hud.stock[item];
  const taught = (lesson && LESSONS[lesson.name].at(lesson.step)?.item === item) || (nudge && item === "hint");
  const penalty = setup.rules.itemPenaltyMs / 1000;
  return (
    <Tool
      class={`item ${item} ${taught ? "lesson-target" : ""} ${item === itemsOf(setup.rules).at(-1) ? "last-item" : ""}`}
      pressed={item === "bomb" ? hud.status.bombArmed : undefined}
      icon={item}
      name={t(`items.${item}`)}
      detail={[
        seat > 0 && t("versus.player", { number: seat + 1 }),
        left === null ? t("hud.unlimited") : t("hud.itemsLeft", { count: left }),
        penalty > 0 && t("hud.penalty", { seconds: penalty }),
      ]
        .filter(Boolean)
        .join(", ")}
      spent={left === 0}
      onClick={() => actions.play({ type: "use", item }, seat)}
    >
      {penalty > 0 && <small>{t("hud.cost", { seconds: penalty })}</small>}
      <span
        key={left}
        class="count"
        {...hudValue(seat, item === "hourglass" ? "hourglasses" : `${item}s`, left ?? Infinity)}
      >
        {left ?? "∞"}
      </span>
    </Tool>
  );
}

export function ItemTools({ board, game }: ItemProps): JSX.Element {
  return (
    <>
      {itemsOf(game.setup.rules).map((item) => (
        <ItemTool key={item} item={item} board={board} game={game} />
      ))}
    </>
  );
}

function PlayTools({ game }: { game: GameState }): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { history, info } = game;
  const penalty = game.setup.rules.itemPenaltyMs / 1000;
  const paused = state.pages.at(-1)?.name === "paused";
  return (
    <>
      {history && (
        <Tool
          icon="undo"
          name={t("buttons.undo")}
          detail={penalty > 0 ? t("hud.penalty", { seconds: penalty }) : undefined}
          spent={history.undos === 0}
          onClick={() => actions.play({ type: "undo" })}
        >
          {penalty > 0 && <small>{t("hud.cost", { seconds: penalty })}</small>}
        </Tool>
      )}
      {history && (
        <Tool
          icon="redo"
          name={t("buttons.redo")}
          spent={history.redos === 0}
          onClick={() => actions.play({ type: "redo" })}
        />
      )}
      <Tool
        icon={paused ? "play" : "pause"}
        name={paused ? t("buttons.resume") : t("buttons.pause")}
        clickableBehindDialog={paused}
        onClick={paused ? actions.back : () => actions.open({ name: "paused" })}
      />
      <Tool icon="restart" name={t("buttons.restart")} onClick={() => restartOrAsk(ui)} />
      {info.fromEditor && <Tool icon="brush" name={t("editor.back")} onClick={actions.backToEditor} />}
      {/* Beside Undo and Redo, a phone has no room for it. */}
      {info.leaderboard && !history && (
        <Tool icon="trophy" name={t("records.leaderboard")} onClick={() => actions.open({ name: "records" })} />
      )}
    </>
  );
}

function ReplayTools({ game: { setup } }: { game: GameState }): JSX.Element {
  const { actions, t } = useUi();
  return (
    <>
      <Tool icon="back" name={t("buttons.back")} onClick={actions.back} />
      <Tool icon="share" name={t("replay.share")} onClick={actions.share} />
      <Tool class="named" icon="tiles" name={t("replay.tryBoard")} onClick={() => actions.tryBoard(setup.request)} />
      <Tool class="named" icon="flag" name={t("versus.race")} onClick={actions.race} />
    </>
  );
}

/** `children` take the place of Pause and Restart. */
export function GameTools({ game, children }: { game: GameState; children?: ComponentChildren }): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <>
      {game.playback ? <ReplayTools game={game} /> : (children ?? <PlayTools game={game} />)}
      {state.fullscreen === "unavailable" && (
        <Tool icon="download" name={t("install.title")} onClick={() => actions.open({ name: "install" })} />
      )}
      {(state.fullscreen === "on" || state.fullscreen === "off") && (
        <Tool icon="fullscreen" name={t("buttons.fullscreen")} onClick={actions.toggleFullscreen} />
      )}
    </>
  );
}
