// Which component draws each page, and which download it comes in. Only the way to a first board is loaded up front.
import type { FunctionComponent } from "preact";
import { type Lazy, lazyModule, preloaded } from "./lazy.ts";
import { DealingPage, MenuPage, PreparingPage, UnsupportedPage } from "./pages/menu.tsx";
import { ConfirmRestartPage, PausePage, UnfinishedGamePage } from "./pages/pause.tsx";
import { isResult, type Page, type UiState } from "./state.ts";

const campaign = lazyModule(() => import("./campaign/campaign-pages.ts"));
const community = lazyModule(() => import("./community/community-pages.ts"), ["features", "community"]);
const copyFiles = lazyModule(() => import("./pages/copy-files.tsx"));
const custom = lazyModule(() => import("./custom/custom-page.tsx"));
const editor = lazyModule(() => import("./editor/editor-page.tsx"));
const errors = lazyModule(() => import("./errors.ts"));
const invitation = lazyModule(() => import("./share/invitation-page.tsx"));
const lakeside = lazyModule(() => import("./lakeside/lakeside-page.tsx"));
const messages = lazyModule(() => import("./pages/message-pages.tsx"));
const online = lazyModule(() => import("./online/online-pages.ts"), ["features", "room"]);
const photos = lazyModule(() => import("./photos/photos-page.tsx"), ["features", "photos"]);
const records = lazyModule(() => import("./records/records-pages.ts"));
const results = lazyModule(() => import("./results/results-pages.tsx"));
const riddles = lazyModule(() => import("./riddles/riddles-page.tsx"));
const settings = lazyModule(() => import("./settings/settings-pages.ts"));
const share = lazyModule(() => import("./share/share-page.tsx"));
const start = lazyModule(() => import("./start/start-page.tsx"));
const versus = lazyModule(() => import("./versus/versus-pages.ts"));
const words = lazyModule(() => import("./vocabulary/words-page.tsx"), ["features", "wordList"]);

/** A component gets its page's properties as props. */
export const PAGES: { readonly [Name in Page["name"]]: Lazy<FunctionComponent<Page & { name: Name }>> } = {
  menu: preloaded(MenuPage),
  unsupported: preloaded(UnsupportedPage),
  preparing: preloaded(PreparingPage),
  dealing: preloaded(DealingPage),
  paused: preloaded(PausePage),
  confirm: preloaded(ConfirmRestartPage),
  choose: preloaded(UnfinishedGamePage),
  install: messages("InstallPage"),
  farewell: messages("FarewellPage"),
  modes: start("StartPage"),
  map: campaign("MapPage"),
  level: campaign("LevelPage"),
  riddles: riddles("RiddlesPage"),
  custom: custom("CustomPage"),
  words: words("WordsPage"),
  photos: photos("PhotosPage"),
  editor: editor("EditorPage"),
  records: records("RecordsPage"),
  lakeside: lakeside("LakesidePage"),
  album: records("AlbumPage"),
  calendar: records("CalendarPage"),
  history: records("HistoryPage"),
  details: records("DetailsPage"),
  erase: records("ErasePage"),
  lakeView: lakeside("LakeViewPage"),
  looks: lakeside("LooksPage"),
  won: results("ResultPage"),
  lost: results("ResultPage"),
  drawn: results("ResultPage"),
  round: results("ResultPage"),
  share: share("SharePage"),
  invitation: invitation("InvitationPage"),
  copyFiles: copyFiles("CopyFilesPage"),
  settings: settings("SettingsPage"),
  keys: settings("KeysPage"),
  help: settings("HelpPage"),
  versus: versus("VersusPage"),
  join: versus("JoinPage"),
  duel: versus("DuelPage"),
  online: online("OnlinePage"),
  connecting: online("ConnectingPage"),
  roomTrouble: online("TroublePage"),
  lobby: online("LobbyPage"),
  podium: online("PodiumPage"),
  leaderboards: community("LeaderboardsPage"),
  circles: community("CirclesPage"),
  circle: community("CirclePage"),
  profile: community("ProfilePage"),
};

export const VERSUS_SCREEN = versus("VersusScreen");
export const REFUSAL_MESSAGE = errors("refusalMessage");
export const ROOM_PARTS = online("MATCH_PARTS");
const ROOM_MENU = online("RoomMenuPage");

/** In a room, the pause and the results have components of their own. */
export function componentFor(page: Page, { room }: UiState): Lazy<FunctionComponent<Page>> {
  if (room && page.name === "paused") return ROOM_MENU;
  // The table's type pairs each name with its props, but the compiler can't follow that through a lookup.
  return PAGES[room && isResult(page) ? "podium" : page.name] as Lazy<FunctionComponent<Page>>;
}
