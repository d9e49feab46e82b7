// A Daily's medal. Each has a device of its own, so that colour is not the only sign.
import type { JSX } from "preact";
import type { Medal } from "../../progress/medals.ts";
import "./medal.css";

/** A coin's square hole, a moon, a star and a plum blossom, on a grid of 24 × 24. */
const DEVICES: Readonly<Record<Medal, string>> = {
  bronze: "M9.5 9.5h5v5h-5z",
  silver: "M12.5 6.5a5.5 5.5 0 1 0 5 6.5 4.4 4.4 0 0 1-5-6.5z",
  gold: "M12 5.5l1.9 4.1 4.4.5-3.3 3.1.9 4.4-3.9-2.2-3.9 2.2.9-4.4-3.3-3.1 4.4-.5z",
  jade: "M9.9 9.1a2.5 2.5 0 1 1 4.2 0 2.5 2.5 0 1 1 1.3 4 2.5 2.5 0 1 1-3.4 2.5 2.5 2.5 0 1 1-3.4-2.5 2.5 2.5 0 1 1 1.3-4z",
};

export function MedalPicture({ medal }: { medal: Medal }): JSX.Element {
  return (
    <svg class={`daily-medal ${medal}`} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="9.3" />
      <path d={DEVICES[medal]} />
    </svg>
  );
}
