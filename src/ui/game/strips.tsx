// The strips under the board. They take room of their own, so they never cover a tile.
import type { JSX } from "preact";
import type { Outlook } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LinkPictures } from "../parts/link-pictures.tsx";
import type { GameState, PlaybackState } from "../state.ts";
import { useLaterParts } from "./use-later-parts.ts";

export function GuideStrip(): JSX.Element {
  const { state, actions, t } = useUi();
  const behindDialog = state.pages.length > 0;
  return (
    <aside class="strip guide" inert={behindDialog} aria-hidden={behindDialog || undefined}>
      <p>{state.game?.setup.words ? t("guide.wordRule") : t("guide.rule")}</p>
      <LinkPictures />
      <Button icon="close" label={t("guide.dismiss")} onClick={actions.dismissGuide} />
    </aside>
  );
}

export function DeadEndStrip({ game }: { game: GameState }): JSX.Element {
  const later = useLaterParts(true);
  return <div class="strip outlook">{later && <later.DeadEndVerdict game={game} />}</div>;
}

export function OutlookStrip({ outlook }: { outlook: Outlook | null }): JSX.Element {
  const shown = useUi().state.settings.showClockAndOutlook;
  const later = useLaterParts(true);
  return (
    <div class={shown ? "strip outlook" : "strip outlook folded"}>
      {later && <later.OutlookVerdict outlook={outlook} />}
    </div>
  );
}

export function TransportStrip({ playback }: { playback: PlaybackState }): JSX.Element {
  const later = useLaterParts(true);
  return <div class="strip transport">{later && <later.ReplayControls playback={playback} />}</div>;
}
