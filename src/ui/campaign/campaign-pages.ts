// The campaign's download: its pages and their styles.
import "../styles/lanterns.css";
import "./campaign.css";

export { LevelPage } from "./level-card.tsx";
export { MapPage } from "./map.tsx";
