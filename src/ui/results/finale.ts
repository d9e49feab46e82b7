// When each part of a result's finale comes, in seconds after the game's end.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../context.ts";
import { FINALE_SECONDS } from "../state.ts";

/** `panel` must match the delay of the `finale` animation in results.css. */
export const FINALE = { panel: 1.2, counted: 2.5, seal: 2.7, best: 3.3 } as const;

/** How far the finale has got. A loss has none, and with reduced motion all of it is there at once. */
export function useFinaleSeconds(): number {
  const { game, reducedMotion } = useUi().state;
  return game?.outcome === "won" && !reducedMotion ? game.endedSeconds : FINALE_SECONDS;
}

/** Plays a cue when the finale passes `atSeconds`, but not when it is skipped or the result is returned to. */
export function useFinaleCue(name: "seal" | "best", atSeconds: number): void {
  const { state, actions } = useUi();
  const seconds = state.game?.endedSeconds ?? 0;
  const played = useRef(seconds >= atSeconds);
  useLayoutEffect(() => {
    if (played.current || seconds < atSeconds) return;
    played.current = true;
    if (seconds < FINALE_SECONDS) actions.cue(name);
  });
}
