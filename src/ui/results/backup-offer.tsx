// Shown with the first win, if the browser won't promise to keep the player's records.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { useRetainedState } from "../use-retained-state.ts";

export function BackupOffer({ resultId }: { resultId: string }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const [offered, setOffered] = useRetainedState("backupOffer", resultId, false);
  useLayoutEffect(() => void actions.askToKeepData().then((refused) => refused && setOffered(true)), []);
  // An iPhone keeps the data of a game on its home screen, whatever it answers.
  if (!offered || state.fullscreen === "installed") return null;
  return (
    <div class="aside suggestion">
      <p>{t("result.backupOffer")}</p>
      <Button icon="download" onClick={actions.exportAll}>
        {t("settings.export")}
      </Button>
    </div>
  );
}
