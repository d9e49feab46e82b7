// The frame of every result: it holds off stray presses at first, and offers the replay.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LevelChange } from "../parts/next-game.tsx";
import { Panel } from "../parts/panel.tsx";
import { GUARD_ENDS } from "../state.ts";

type Props = { title: string; ways: ComponentChildren; children: ComponentChildren };

export function ResultPanel({ title, ways, children }: Props): JSX.Element {
  const { state, actions, t } = useUi();
  const [fresh] = useState((state.game?.endedSeconds ?? 0) < GUARD_ENDS);
  return (
    <Panel class={`result ${fresh ? "fresh" : ""}`} title={title} size="medium" foot={ways} noBack>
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
    </Panel>
  );
}
