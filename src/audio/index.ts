// The game's sound, as the app sees it.
import type { GameEvent } from "../model/events.ts";
import type { PieceName, Volumes } from "../model/preferences.ts";

export type Sound = {
  wake(): void;
  setVolumes(volumes: Volumes): void;
  setPiece(piece: PieceName | null): void;
  setPaused(paused: boolean): void;
  setHidden(hidden: boolean): void;
  react(event: GameEvent): void;
  cue(name: "cursor" | "button"): void;
};

export function createSound(): Sound {
  const ignore = (): void => {};
  return {
    wake: ignore,
    setVolumes: ignore,
    setPiece: ignore,
    setPaused: ignore,
    setHidden: ignore,
    react: ignore,
    cue: ignore,
  };
}
