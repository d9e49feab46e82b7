// What tells the player of a group where their attacks go, and how to choose.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { keyFor } from "../../input/key-bindings.ts";
import { useUi } from "../context.ts";
import { longest } from "../game/facts.tsx";
import { keyName } from "../key-name.ts";
import { PathIcon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";
import { playerName } from "./names.ts";
import { Portrait } from "./portrait.tsx";
import { nextTargets } from "./targets.ts";

const CROSSHAIR_ICON = "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 1.5v6M12 16.5v6M1.5 12h6M16.5 12h6";
const ARROW_ICON = "M4 12h15M13 6l6 6-6 6";
/** The status area has room for this many of the leaders who are level. */
const MOST_PORTRAITS = 3;

export function Crosshair(): JSX.Element {
  return <PathIcon path={CROSSHAIR_ICON} />;
}

/** It follows the next attack's icon, so that the two read as “this goes to them”. */
export function NextTarget({ game }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  const targets = nextTargets(game);
  if (targets.length === 0) return null;
  const chosen = game.hud.combat.aim === targets[0];
  return (
    <div class={`next-target ${chosen ? "chosen" : ""}`}>
      <PathIcon path={ARROW_ICON} />
      <span class="portraits">
        {targets.slice(0, MOST_PORTRAITS).map((seat) => (
          <Portrait key={seat} game={game} seat={seat} />
        ))}
      </span>
      <span class="words">
        <small>{chosen ? t("versus.target") : t("versus.leader")}</small>
        <b>
          <bdi>{targets.length > 1 ? t("versus.tiedLeaders") : playerName(t, game, targets[0])}</bdi>
        </b>
      </span>
    </div>
  );
}

/** Shown until the player has aimed or finished a round. It stays for the rest of that round, so that no tile moves. */
export function AimTip({ game }: { game: GameState }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { settings } = state;
  const shown = useMemo(() => !settings.aimTipSeen, [game.setup]);
  const aimed = game.hud.combat.aim !== null;
  const learnt = !settings.aimTipSeen && (aimed || game.outcome !== null);
  useEffect(() => {
    if (learnt) actions.changeSettings({ aimTipSeen: true });
  }, [learnt]);
  if (!shown) return null;
  const [tip, tipAgain] = [t("versus.aimTip"), t("versus.aimTipAgain")];
  return (
    <div class="strip lesson aim-tip" role="note">
      <Crosshair />
      <div data-longest={longest([tip, tipAgain])}>
        <p>{aimed ? tipAgain : tip}</p>
      </div>
      {!aimed && <kbd>{keyName({ state, t }, keyFor(settings, "aim"))}</kbd>}
    </div>
  );
}
