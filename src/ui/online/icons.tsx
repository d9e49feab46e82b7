// The icons that only online play uses, on the grid of parts/icon.tsx.
import { PathIcon } from "../parts/icon.tsx";

const SPEECH = "M4 4h16v12H11l-5 4v-4H4z";

export const SPEECH_ICON = <PathIcon path={`${SPEECH}M8.5 10h.1M12 10h.1M15.5 10h.1`} />;
export const MUTE_ICON = <PathIcon path={`${SPEECH}M9.5 7.5l5 5M14.5 7.5l-5 5`} />;
export const TICK_ICON = <PathIcon path="M5 13l5 5 9-11" />;
export const PENCIL_ICON = <PathIcon path="M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" />;
export const LEAVE_ICON = <PathIcon path="M10 4H4v16h6M9 12h12M17 8l4 4-4 4" />;
export const SETTINGS_ICON = <PathIcon path="M4 7h16M4 17h16M9 4v6M15 14v6" />;
