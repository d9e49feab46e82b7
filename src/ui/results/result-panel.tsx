// The frame of every result: it offers the replay, and at first ignores clicks that were meant for a tile.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LevelChange } from "../parts/next-game.tsx";
import { Panel } from "../parts/panel.tsx";
import { RESULT_GUARD_SECONDS } from "../state.ts";
import { BackupOffer } from "./backup-offer.tsx";

type Props = { title: string; buttons: ComponentChildren; children: ComponentChildren };

export function ResultPanel({ title, buttons, children }: Props): JSX.Element {
  const { state, actions, t } = useUi();
  const [guarded] = useState((state.game?.endedSeconds ?? 0) < RESULT_GUARD_SECONDS);
  const { lastResult } = state.library;
  return (
    <Panel class={`result ${guarded ? "guarded" : ""}`} title={title} size="medium" foot={buttons} noBack>
      {children}
      <div class="pairs">
        <Button icon="play" onClick={actions.watch}>
          {t("replay.watch")}
        </Button>
        <Button icon="share" onClick={actions.share}>
          {t("replay.share")}
        </Button>
      </div>
      <LevelChange />
      {lastResult?.won && <BackupOffer resultId={lastResult.id} />}
    </Panel>
  );
}
