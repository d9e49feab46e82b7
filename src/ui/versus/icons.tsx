// The icons of the attacks and of the devices, which only Versus uses. They are on the grid of parts/icon.tsx.
import type { JSX } from "preact";
import { CLOSED_EYE, PathIcon } from "../parts/icon.tsx";

const PATHS = {
  obstacle: "M3 5h18v14H3zM3 12h18M12 5v7M7.5 12v7M16.5 12v7",
  blindfold: CLOSED_EYE,
  handLock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2.5",
  mirror: "M12 2v3M12 8v3M12 14v3M12 20v2M8.5 6v12H2zM15.5 6v12H22z",
  mouse: "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 3v7M6 10h12",
  touch: "M9 14V5a1.7 1.7 0 0 1 3.4 0v6l5.6 1.5c1.5 3 .5 6-1 8.5h-7l-5-6c1.3-1.5 2.7-1 4 1z",
  leftKeys: "M2 6h20v12H2zM5.5 10h.1M9 10h.1M5.5 14H10",
  rightKeys: "M2 6h20v12H2zM18.5 10h.1M15 10h.1M14 14h4.5",
  gamepad: "M7 7h10c5 0 7 12 2 11l-3-3H8l-3 3C0 19 2 7 7 7zM6 11h3M7.5 9.5v3M15.5 10h.1M17.5 12h.1",
} as const;

export function VersusIcon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return <PathIcon path={PATHS[name]} />;
}
