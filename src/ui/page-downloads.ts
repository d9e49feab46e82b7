// Which download each of the later pages comes in. This list is itself downloaded with the first of them, since the
// build adds to it the names of all the files that they need.
import { lazyModule } from "./lazy.ts";
import type { FirstPageName, PageTable } from "./page-table.ts";
import type { Page } from "./state.ts";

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

const PAGES: PageTable<Exclude<Page["name"], FirstPageName>> = {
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

export const DOWNLOADS = {
  ...PAGES,
  versusScreen: versus("VersusScreen"),
  refusalMessage: errors("refusalMessage"),
  roomParts: online("MATCH_PARTS"),
  roomMenu: online("RoomMenuPage"),
};
