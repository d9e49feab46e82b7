// The pages and screens that a first board can do without. They are loaded apart from it, with their styles.
import type { JSX } from "preact";
import { LevelPage } from "./campaign/level-card.tsx";
import { MapPage } from "./campaign/map.tsx";
import { EditorPage } from "./editor/editor.tsx";
import { CustomPage } from "./pages/custom.tsx";
import { HelpPage } from "./pages/help.tsx";
import { RecordsPage } from "./pages/records.tsx";
import { ResultPage } from "./pages/result.tsx";
import { SharePage } from "./pages/share.tsx";
import { KeysPage } from "./settings/keys.tsx";
import { SettingsPage } from "./settings/settings.tsx";
import type { GameState, SidePage } from "./state.ts";
import { VersusResult } from "./versus/result.tsx";
import { DuelPage, JoinPage, VersusPage } from "./versus/setup.tsx";
import "./styles/side-pages.css";

export { VersusScreen } from "./versus/versus-screen.tsx";

export function sidePage(page: SidePage, game: GameState | null): JSX.Element {
  switch (page.name) {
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
    case "map":
      return <MapPage />;
    case "level":
      return <LevelPage number={page.number} />;
    case "help":
      return <HelpPage />;
    case "versus":
      return <VersusPage />;
    case "join":
      return <JoinPage />;
    case "duel":
      return <DuelPage number={page.number} />;
    case "won":
    case "lost":
    case "drawn":
    case "round":
      return game?.rival ? (
        <VersusResult ending={page.name} game={game} rival={game.rival} />
      ) : (
        <ResultPage resultId={page.resultId} />
      );
    case "share":
      return <SharePage replay={page.replay} />;
  }
}
