// The buttons beside the board.
import type { ComponentChildren, JSX } from "preact";
import type { Item } from "../../model/events.ts";
import { useUi } from "../context.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";

type ToolProps = {
  icon: IconName;
  name: string;
  /** Follows the name, for a screen reader and in the tooltip. */
  detail?: string;
  onClick(): void;
  class?: string;
  spent?: boolean;
  /** Can still be clicked behind a dialog. */
  staysLive?: boolean;
  children?: ComponentChildren;
};

function Tool({ icon, name, detail, onClick, spent, staysLive, children, ...rest }: ToolProps): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  const label = detail ? `${name}, ${detail}` : name;
  return (
    <button
      type="button"
      class={`tool ${rest.class ?? ""} ${spent ? "spent" : ""}`}
      aria-label={label}
      title={label}
      aria-hidden={behindDialog || undefined}
      tabIndex={behindDialog ? -1 : 0}
      inert={behindDialog && !staysLive}
      // A click leaves the focus on the board.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
      <span class="tool-name">{name}</span>
      {children}
    </button>
  );
}

function ItemTool({ item, game: { hud, setup } }: { item: Item; game: GameState }): JSX.Element {
  const { actions, t } = useUi();
  const left = hud.stock[item];
  const penalty = setup.rules.itemPenaltyMs / 1000;
  return (
    <Tool
      class="item"
      icon={item}
      name={t.items[item]}
      detail={[t.hud.left(left), penalty > 0 && t.hud.penalty(penalty)].filter(Boolean).join(", ")}
      spent={left === 0}
      onClick={() => actions.send({ type: "use", item })}
    >
      {penalty > 0 && <small>+{t.seconds(penalty)}</small>}
      <span class="count" data-hud={`${item}s`} data-value={left ?? Infinity}>
        {left ?? "∞"}
      </span>
    </Tool>
  );
}

function PlayTools({ game }: { game: GameState }): JSX.Element {
  const { state, actions, t } = useUi();
  const { history, hud, setup } = game;
  const paused = state.pages.at(-1)?.name === "paused";
  return (
    <>
      <ItemTool item="hint" game={game} />
      <ItemTool item="shuffle" game={game} />
      {history && (
        <Tool icon="undo" name={t.undo} spent={history.undos === 0} onClick={() => actions.send({ type: "undo" })} />
      )}
      {history && (
        <Tool icon="redo" name={t.redo} spent={history.redos === 0} onClick={() => actions.send({ type: "redo" })} />
      )}
      <Tool
        icon={paused ? "play" : "pause"}
        name={paused ? t.resume : t.pause}
        staysLive={paused}
        onClick={paused ? actions.back : () => actions.open({ name: "paused" })}
      />
      <Tool
        icon="restart"
        name={t.restart}
        onClick={hud.pairsLeft < hud.pairs ? () => actions.open({ name: "confirm" }) : actions.restart}
      />
      {setup.request.mode === "classic" && (
        <Tool icon="trophy" name={t.records.leaderboard} onClick={() => actions.open({ name: "records" })} />
      )}
    </>
  );
}

function ReplayTools({ game: { setup } }: { game: GameState }): JSX.Element {
  const { actions, t } = useUi();
  return (
    <>
      <Tool icon="back" name={t.back} onClick={actions.back} />
      <Tool icon="share" name={t.replay.share} onClick={actions.share} />
      <Tool icon="tiles" name={t.replay.tryBoard} onClick={() => actions.tryBoard(setup.request)} />
    </>
  );
}

export function Tools({ game }: { game: GameState }): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <div class="tools">
      {game.playback ? <ReplayTools game={game} /> : <PlayTools game={game} />}
      {state.fullscreen !== "unavailable" && (
        <Tool icon="fullscreen" name={t.fullscreen} onClick={actions.toggleFullscreen} />
      )}
    </div>
  );
}
