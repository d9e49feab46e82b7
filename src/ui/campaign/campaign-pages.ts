// The campaign's download: its pages and their styles.
import "./map.css";
import "./map-stops.css";

export { LevelPage } from "./level-card.tsx";
export { MapPage } from "./map.tsx";
