// Offers to play on after time out. The game is lost until the offer is taken.
import type { JSX } from "preact";
import { mayHaveOvertime } from "../../model/overtime.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import type { GameState } from "../state.ts";

export function OvertimeOffer({ game: { info, hud } }: { game: GameState }): JSX.Element | null {
  const { actions, t } = useUi();
  if (!info.overtime || !mayHaveOvertime(hud)) return null;
  const { timeMs } = info.overtime;
  return (
    <div class="aside suggestion">
      <p>{timeMs === null ? t("overtime.finishLine") : t("overtime.moreLine")}</p>
      <Button look="tile" icon="hourglass" onClick={actions.playOvertime}>
        {timeMs === null ? t("overtime.finish") : t("overtime.more", { seconds: timeMs / 1000 })}
      </Button>
    </div>
  );
}
