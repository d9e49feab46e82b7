// The root component: the game screen, with the top page and any alert over it.

import type { JSX } from "preact";
import { decimalText } from "../words/figures.ts";
import { useUi } from "./context.ts";
import { GameScreen } from "./game/game-screen.tsx";
import { componentFor, REFUSAL_MESSAGE, ROOM_PARTS, VERSUS_SCREEN } from "./page-table.ts";
import { PlainResult } from "./pages/plain-result.tsx";
import { Button } from "./parts/button.tsx";
import type { Alert } from "./state.ts";

function AlertBanner({ alert }: { alert: Alert }): JSX.Element | null {
  const { actions, t } = useUi();
  const message = alert.kind === "trouble" ? t(`errors.app.${alert.trouble}`) : REFUSAL_MESSAGE.get()?.(t, alert);
  if (!message) return null;
  return (
    <div class="banner">
      <p role="alert">{message}</p>
      {alert.kind === "trouble" && ["download", "drawing"].includes(alert.trouble) && (
        <Button onClick={actions.reload}>{t("buttons.reload")}</Button>
      )}
      <Button icon="close" label={t("buttons.close")} onClick={actions.dismissAlert} />
    </div>
  );
}

/** `resultFailed` says that the top page is a result which could not be downloaded. */
export function Root({ resultFailed }: { resultFailed: boolean }): JSX.Element {
  const { state, t } = useUi();
  const { game, pages, alert, frames, lakeside } = state;
  const page = pages.at(-1);
  const PageContent = page && componentFor(page, state).get();
  const VersusScreen = VERSUS_SCREEN.get();
  return (
    <>
      {game?.boards.length === 1 && <GameScreen game={game} />}
      {game && game.boards.length > 1 && VersusScreen && <VersusScreen game={game} roomParts={ROOM_PARTS.get()} />}
      {lakeside && <lakeside.Ceremony />}
      {page && (
        <div key={page.name} class="page" data-page={page.name}>
          {PageContent && <PageContent {...page} />}
          {!PageContent && resultFailed && game && <PlainResult game={game} betweenRounds={page.name === "round"} />}
        </div>
      )}
      {frames?.ms && (
        <p class="frame-rate">
          {t("settings.frameRate", {
            rate: (1000 / frames.ms).toFixed(0),
            ms: decimalText(state.language, frames.ms),
            quality: t(`settings.qualities.${frames.quality}`),
          })}
        </p>
      )}
      {alert && <AlertBanner alert={alert} />}
    </>
  );
}
