// Puts the game screen, the top page and the alert on the page.
import { type JSX, render } from "preact";
import type { Box } from "../layout/camera.ts";
import { LevelPage } from "./campaign/level-card.tsx";
import { MapPage } from "./campaign/map.tsx";
import { UiContext, useUi } from "./context.ts";
import { EditorPage } from "./editor/editor.tsx";
import { followFocus } from "./focus.ts";
import { GameScreen } from "./game/game-screen.tsx";
import { CustomPage } from "./pages/custom.tsx";
import { HelpPage } from "./pages/help.tsx";
import { DealingPage, FarewellPage, InstallPage, MenuPage, UnsupportedPage } from "./pages/menu.tsx";
import { ModesPage } from "./pages/modes.tsx";
import { ChoosePage, ConfirmRestartPage, PausePage } from "./pages/pause.tsx";
import { RecordsPage } from "./pages/records.tsx";
import { ResultPage } from "./pages/result.tsx";
import { SharePage } from "./pages/share.tsx";
import { Button } from "./parts/button.tsx";
import { KeysPage } from "./settings/keys.tsx";
import { SettingsPage } from "./settings/settings.tsx";
import { type Actions, type Alert, type GameState, isResult, type Page, type UiState } from "./state.ts";
import { TEXTS } from "./texts/index.ts";
import { VersusResult } from "./versus/result.tsx";
import { DuelPage, JoinPage, VersusPage } from "./versus/setup.tsx";
import { VersusScreen } from "./versus/versus-screen.tsx";
import "./styles/index.css";

function pageContent(page: Page, game: GameState | null): JSX.Element {
  switch (page.name) {
    case "menu":
      return <MenuPage />;
    case "modes":
      return <ModesPage />;
    case "custom":
      return <CustomPage mode={page.mode} />;
    case "editor":
      return <EditorPage />;
    case "records":
      return <RecordsPage />;
    case "settings":
      return <SettingsPage />;
    case "keys":
      return <KeysPage />;
    case "install":
      return <InstallPage />;
    case "map":
      return <MapPage />;
    case "level":
      return <LevelPage number={page.number} />;
    case "help":
      return <HelpPage />;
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
    case "won":
    case "lost":
    case "drawn":
    case "round":
      return game?.rival ? (
        <VersusResult ending={page.name} game={game} rival={game.rival} />
      ) : (
        <ResultPage resultId={page.resultId} />
      );
    case "versus":
      return <VersusPage />;
    case "join":
      return <JoinPage />;
    case "duel":
      return <DuelPage number={page.number} />;
    case "share":
      return <SharePage replay={page.replay} />;
  }
}

function AlertBanner({ alert }: { alert: Alert }): JSX.Element {
  const { actions, t } = useUi();
  const words =
    alert.kind === "trouble"
      ? t.troubles[alert.trouble]
      : alert.kind === "input"
        ? t.problem(alert.problem)
        : t.dataProblem(alert.problem);
  return (
    <div class="banner">
      <p role="alert">{words}</p>
      <Button icon="close" label={t.close} onClick={actions.dismissAlert} />
    </div>
  );
}

function Root(): JSX.Element {
  const { state, t } = useUi();
  const { game, pages, alert, frames } = state;
  const page = pages.at(-1);
  return (
    <>
      {game && (game.rival ? <VersusScreen game={game} rival={game.rival} /> : <GameScreen game={game} />)}
      {page && (
        <div key={page.name} class="page" data-page={page.name}>
          {pageContent(page, game)}
        </div>
      )}
      {frames?.ms && (
        <p class="frame-rate">
          {t.options.frameRate((1000 / frames.ms).toFixed(0), frames.ms.toFixed(1))} ·{" "}
          {t.options.qualities[frames.quality]}
        </p>
      )}
      {alert && <AlertBanner alert={alert} />}
    </>
  );
}

/** A result stays the screen under whatever is opened from it. */
function screenName({ pages, game }: UiState): string {
  const page = pages.find(isResult) ?? pages.at(-1);
  return page?.name ?? (game?.playback ? "replay" : game?.hud.combat.countdownMs ? "countdown" : "playing");
}

export type Screens = {
  /** At once, so that the page is complete when it returns. */
  show(state: UiState): void;
  /** Call when a state has been shown with its camera. */
  announce(state: UiState): void;
  /** By seat. */
  boardAreas(): Box[];
  /** Moves every frame, so it skips the components. */
  setGauge(seat: number, part: number): void;
};

/** The second half of a double click or tap must not press what a new page has put under it. */
function ignoreStrayClicks(root: HTMLElement): void {
  let clicked: Element | null = null;
  function check(event: MouseEvent): void {
    if (event.detail > 1 && clicked?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element) clicked = event.target.closest(".page");
  }
  root.addEventListener("click", check, true);
}

export function createScreens(root: HTMLElement, actions: Actions): Screens {
  ignoreStrayClicks(root);
  const moveFocus = followFocus(root);
  return {
    show(state: UiState): void {
      const t = TEXTS[state.language];
      const html = document.documentElement;
      if (html.lang !== state.language) html.lang = state.language;
      if (document.title !== t.title) document.title = t.title;
      html.classList.toggle("calm", state.calm);
      html.classList.toggle("contrast", state.settings.highContrast);
      render(
        <UiContext.Provider value={{ state, actions, t }}>
          <Root />
        </UiContext.Provider>,
        root,
      );
    },
    announce(state: UiState): void {
      moveFocus(state);
      const screen = screenName(state);
      if (document.body.dataset.screen !== screen) document.body.dataset.screen = screen;
    },
    boardAreas: () => [...root.querySelectorAll(".board-area")].map((area) => area.getBoundingClientRect()),
    setGauge(seat: number, part: number): void {
      document.getElementById(`combo-gauge-${seat}`)?.style.setProperty("translate", `${(part - 1) * 100}%`);
    },
  };
}
