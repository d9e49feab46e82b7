// The download for the server's leaderboards, circles and profile.
import "../versus/players.css";
import "./community.css";

export { CirclePage } from "./circle-page.tsx";
export { CirclesPage } from "./circles-page.tsx";
export { LeaderboardsPage } from "./leaderboards-page.tsx";
export { ProfilePage } from "./profile-page.tsx";
