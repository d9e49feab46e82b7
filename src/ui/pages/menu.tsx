// The main menu, and the pages that have nothing to choose.
import type { JSX } from "preact";
import { gameTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { pressStart } from "../first-minute.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { DailyButton } from "./daily-button.tsx";

/** A paper lantern that bears the count, and opens the lakeside's page. */
function LanternCount(): JSX.Element {
  const { state, actions, t } = useUi();
  const count = state.library.summary.totals.lanterns;
  return (
    <button
      type="button"
      class="lantern-count"
      data-lanterns={count}
      aria-label={t("lanterns", { count })}
      title={t("lanterns", { count })}
      onClick={() => actions.open({ name: "lakeside" })}
    >
      {count}
    </button>
  );
}

export function MenuPage(): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { unfinished } = state.library;
  // index.html holds the logo for its first paint, so it need not be downloaded again.
  const logo = document.querySelector<HTMLImageElement>(".opening img")?.src;
  return (
    <div class="menu">
      <h1>
        <img src={logo} alt={t("app.title")} width="1800" height="760" />
      </h1>
      <p class="tagline">{t("app.tagline")}</p>
      <nav class="stack">
        {unfinished && (
          <Button look="primary" preselected onClick={() => actions.continueGame(unfinished)}>
            {t("buttons.continue")} <small>{gameTitle(t, unfinished.replay.setup.request)}</small>
          </Button>
        )}
        <Button look={unfinished ? "tile" : "primary"} preselected onClick={() => pressStart(ui)}>
          {t("buttons.start")}
        </Button>
        <DailyButton />
        <Button look="tile" onClick={() => actions.open({ name: "online" })}>
          {t("online.play")}
        </Button>
        <Button look="tile" onClick={() => actions.open({ name: "settings" })}>
          {t("buttons.settings")}
        </Button>
        <Button look="tile" onClick={actions.exit}>
          {t("buttons.exit")}
        </Button>
      </nav>
      <div class="row">
        <Button icon="trophy" onClick={() => actions.open({ name: "records" })}>
          {t("records.title")}
        </Button>
        <Button icon="help" onClick={() => actions.open({ name: "help" })}>
          {t("buttons.howToPlay")}
        </Button>
        {state.fullscreen === "unavailable" && (
          <Button icon="download" label={t("install.title")} onClick={() => actions.open({ name: "install" })} />
        )}
        {(state.fullscreen === "on" || state.fullscreen === "off") && (
          <Button icon="fullscreen" label={t("buttons.fullscreen")} onClick={actions.toggleFullscreen} />
        )}
      </div>
      <LanternCount />
      {state.lakeside && <state.lakeside.NextUp />}
    </div>
  );
}

export function UnsupportedPage(): JSX.Element {
  const { t } = useUi();
  return (
    <Panel title={t("unsupported.title")} size="medium" noBack>
      <p role="alert">{t("unsupported.line")}</p>
    </Panel>
  );
}

export function DealingPage({ progress }: { progress: number }): JSX.Element {
  const { t } = useUi();
  return (
    <Panel title={t("hud.dealing")}>
      <progress value={progress} aria-label={t("hud.dealing")} />
    </Panel>
  );
}

/** Reloading is the way on if the browser never gives the picture back. */
export function PreparingPage(): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("preparing.title")} class="preparing">
      <p class="centred" role="status">
        {t("preparing.line")}
      </p>
      <Button onClick={actions.reload}>{t("buttons.reload")}</Button>
    </Panel>
  );
}
