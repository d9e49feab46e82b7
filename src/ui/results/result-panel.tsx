// The frame of every result: one large button for the next step, and small ones for the rest.
// At first it ignores clicks that were meant for a tile.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { NewSeals } from "../album/earned-seals.tsx";
import { useUi } from "../context.ts";
import { restartOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import type { IconName } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { FINALE_SECONDS, RESULT_GUARD_SECONDS } from "../state.ts";
import { BackupOffer } from "./backup-offer.tsx";
import { useFinaleSeconds } from "./finale.ts";

/** `note` is a second line under the name. */
export type Step = Readonly<{ name: string; note?: string; run(): void }>;

/** Without a `next` step, the large button is Restart, with `restartNote` under its name. */
type Props = {
  title: string;
  subtitle?: string;
  next?: Step | null;
  restartNote?: string;
  children: ComponentChildren;
};

function Steps({ next, restartNote }: Pick<Props, "next" | "restartNote">): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const restart: Step = { name: t("buttons.restart"), note: restartNote, run: () => restartOrAsk(ui) };
  const toEditor = state.game?.info.fromEditor && { name: t("editor.back"), run: actions.backToEditor };
  const first: Step = next ?? toEditor ?? restart;
  const inCampaign = Boolean(state.game?.info.level ?? state.game?.info.duel);
  const others: (Step & { icon: IconName })[] = [
    { ...restart, icon: "restart" },
    { name: t("buttons.retry"), icon: "undo", run: actions.retry },
    { name: t("replay.watch"), icon: "play", run: actions.watch },
    { name: t("replay.share"), icon: "share", run: actions.share },
    ...(inCampaign ? [{ name: t("campaign.map"), icon: "map" as const, run: actions.showMap }] : []),
    { name: t("buttons.mainMenu"), icon: "home", run: actions.mainMenu },
  ];
  return (
    <>
      <Button look="primary" onClick={first.run}>
        {first.name} {first.note && <small>{first.note}</small>}
      </Button>
      <div class="other-steps">
        {others
          .filter(({ name }) => name !== first.name)
          .map(({ name, icon, run }) => (
            <Button key={name} icon={icon} onClick={run}>
              {name}
            </Button>
          ))}
      </div>
    </>
  );
}

/** A win on one board keeps the panel back while the board's light rises. Skipping the finale brings it in at once. */
export function useEntrance(): string {
  const { game } = useUi().state;
  const [fresh] = useState((game?.endedSeconds ?? 0) < RESULT_GUARD_SECONDS);
  const inFinale = useFinaleSeconds() < FINALE_SECONDS;
  const [hasFinale] = useState(inFinale && game?.boards.length === 1);
  if (hasFinale) return fresh && inFinale ? "finale" : "settled";
  return fresh ? "guarded" : "";
}

export function ResultPanel({ title, subtitle, next, restartNote, children }: Props): JSX.Element {
  const { lastResult } = useUi().state.library;
  const foot = <Steps next={next} restartNote={restartNote} />;
  return (
    <Panel class={`result ${useEntrance()}`} title={title} size="medium" foot={foot} noBack>
      {subtitle && <p class="centred faint">{subtitle}</p>}
      <NewSeals />
      {children}
      {lastResult?.won && <BackupOffer resultId={lastResult.id} />}
    </Panel>
  );
}
