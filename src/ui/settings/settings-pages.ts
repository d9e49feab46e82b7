// The download for Settings and the help: their pages and styles.
import "./settings.css";

export { HelpPage } from "./help.tsx";
export { KeysPage } from "./keys.tsx";
export { SettingsPage } from "./settings.tsx";
