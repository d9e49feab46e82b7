// The download for online play: its pages, its parts of the match's screen, and their styles.
import "../versus/versus-pages.ts";
import "../results/results-pages.tsx";
import "./entrance.css";
import "./room.css";
import "./lobby.css";
import "./seats.css";
import "./match.css";

export { ConnectingPage, OnlinePage } from "./entrance.tsx";
export { LobbyPage } from "./lobby.tsx";
export { MATCH_PARTS } from "./match-parts.tsx";
export { PodiumPage } from "./podium.tsx";
export { RoomMenuPage } from "./room-menu.tsx";
export { TroublePage } from "./trouble.tsx";
