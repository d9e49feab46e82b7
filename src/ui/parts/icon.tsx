// Line icons on a 24 × 24 grid.
import type { JSX } from "preact";

/** It stands for a hidden verdict, and for the blindfold in Versus. */
export const CLOSED_EYE = "M2 9c5 8 15 8 20 0M12 15v4M6.5 13.5L4.5 17M17.5 13.5l2 3.5";

const PATHS = {
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L20 12z",
  restart: "M19.5 13A7.6 7.6 0 1 1 17 6.5L20 9M20 4v5h-5",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M4 10h11a5 5 0 0 1 0 10h-4M9 5l-5 5 5 5",
  redo: "M20 10H9a5 5 0 0 0 0 10h4M15 5l5 5-5 5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5M8 20h8",
  home: "M3 11l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  help: "M8 9a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 3M12 19.5v.1",
  tiles: "M4 4h7v7H4zM13 13h7v7h-7zM11 7.5h5.5V13",
  lotus:
    "M12 19c-4-3-4-10 0-14 4 4 4 11 0 14zM12 19c-6 0-9-4-9-9 2.5 0 4.5 1 6 2.5M12 19c6 0 9-4 9-9-2.5 0-4.5 1-6 2.5",
  brush: "M20 4l-9 11-2-2zM8 14c-4 0-2 4-5 6 4 1 7-1 7-4z",
  bomb: "M3.5 14a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 8.5l3-3M18 2v1M21 6h1M20.5 3.5l.7-.7M7 13.5a3.6 3.6 0 0 1 3-3",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 6 9 12 9 18M16.5 3c0 6-9 12-9 18M10.5 18.5h3",
  star: "M12 2.5l3 6.3 6.8.9-5 4.7 1.3 6.8L12 17.9l-6.1 3.3 1.3-6.8-5-4.7L9 8.8z",
  heart: "M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  map: "M2 20L9 6l4.5 8.5L16 11l6 9zM9 6V2l4 1.5L9 5",
  flag: "M5 22V3M5 4c5-3 9 3 15 0v10c-6 3-10-3-15 0",
  download: "M12 3v12M7 10l5 5 5-5M5 20h14",
  people: "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c0-8 12-8 12 0M14 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M16 14c4 0 6 2 6 6",
  computer: "M4 8h16v12H4zM12 8V4h.1M9 12.5v1.5M15 12.5v1.5M10 17h4M1.5 12v4M22.5 12v4",
  swords: "M4 4l13 13M20 4L7 17M14 19l5-5M10 19l-5-5M17 17l3.5 3.5M7 17l-3.5 3.5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
} as const;

export type IconName = keyof typeof PATHS;

/** `path` is SVG path data. */
export function PathIcon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <PathIcon path={PATHS[name]} />;
}
