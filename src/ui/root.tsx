// Puts the game screen, the top page and the alert on the page.

import type { JSX } from "preact";
import { useUi } from "./context.ts";
import { dataProblemMessage, problemMessage } from "./errors.ts";
import { GameScreen } from "./game/game-screen.tsx";
import { DealingPage, FarewellPage, InstallPage, MenuPage, UnsupportedPage } from "./pages/menu.tsx";
import { ModesPage } from "./pages/modes.tsx";
import { ChoosePage, ConfirmRestartPage, PausePage } from "./pages/pause.tsx";
import { Button } from "./parts/button.tsx";
import { type Alert, type FirstPage, isSidePage } from "./state.ts";

export type SidePages = typeof import("./side-pages.tsx");

function firstPage(page: FirstPage): JSX.Element {
  switch (page.name) {
    case "menu":
      return <MenuPage />;
    case "modes":
      return <ModesPage />;
    case "install":
      return <InstallPage />;
    case "farewell":
      return <FarewellPage />;
    case "unsupported":
      return <UnsupportedPage />;
    case "dealing":
      return <DealingPage progress={page.progress} />;
    case "paused":
      return <PausePage />;
    case "confirm":
      return <ConfirmRestartPage />;
    case "choose":
      return <ChoosePage saved={page.saved} request={page.request} />;
  }
}

function AlertBanner({ alert }: { alert: Alert }): JSX.Element {
  const { actions, t } = useUi();
  const words =
    alert.kind === "trouble"
      ? t(`errors.app.${alert.trouble}`)
      : alert.kind === "input"
        ? problemMessage(t, alert.problem)
        : dataProblemMessage(t, alert.problem);
  return (
    <div class="banner">
      <p role="alert">{words}</p>
      <Button icon="close" label={t("buttons.close")} onClick={actions.dismissAlert} />
    </div>
  );
}

export function Root({ sidePages }: { sidePages: SidePages | null }): JSX.Element {
  const { state, t } = useUi();
  const { game, pages, alert, frames } = state;
  const page = pages.at(-1);
  return (
    <>
      {game &&
        (game.rival ? (
          sidePages && <sidePages.VersusScreen game={game} rival={game.rival} />
        ) : (
          <GameScreen game={game} />
        ))}
      {page && (
        <div key={page.name} class="page" data-page={page.name}>
          {isSidePage(page) ? sidePages?.sidePage(page, game) : firstPage(page)}
        </div>
      )}
      {frames?.ms && (
        <p class="frame-rate">
          {t("settings.frameRate", {
            rate: (1000 / frames.ms).toFixed(0),
            ms: frames.ms.toFixed(1),
            quality: t(`settings.qualities.${frames.quality}`),
          })}
        </p>
      )}
      {alert && <AlertBanner alert={alert} />}
    </>
  );
}
