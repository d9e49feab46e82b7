// The download for Versus: its pages, its game screen and their styles.
import "../styles/lanterns.css";
import "./setup.css";
import "./ladder.css";
import "./versus.css";
import "./versus-small.css";
import "./opponent.css";
import "./attacks.css";
import "./players.css";
import "./rivals.css";
import "./group.css";
import "./group-small.css";
import "./placings.css";

export { DuelPage, JoinPage, VersusPage } from "./setup.tsx";
export { VersusScreen } from "./versus-screen.tsx";
