// The controls of a replay: play, seek, round and speed.
import type { JSX } from "preact";
import { clockTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import type { PlaybackState } from "../state.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];

export function ReplayControls({ playback }: { playback: PlaybackState }): JSX.Element {
  const { actions, t } = useUi();
  const { startMs, nowMs, endMs, speed, playing, round, rounds } = playback;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <>
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t("buttons.pause") : t("replay.play")}
        onClick={() => actions.controlPlayback({ playing: !playing })}
      />
      <input
        type="range"
        aria-label={t("replay.position")}
        aria-valuetext={clockTime(nowMs - startMs)}
        min={0}
        max={endMs - startMs}
        step="any"
        value={nowMs - startMs}
        onInput={(event) => actions.controlPlayback({ nowMs: startMs + event.currentTarget.valueAsNumber })}
      />
      <b>
        {clockTime(nowMs - startMs)} / {clockTime(endMs - startMs)}
      </b>
      {rounds > 1 && (
        <Button
          label={t("versus.round", { number: round + 1 })}
          onClick={() => actions.controlPlayback({ round: (round + 1) % rounds })}
        >
          {round + 1}/{rounds}
        </Button>
      )}
      <Button label={t("replay.speed", { speed })} onClick={() => actions.controlPlayback({ speed: faster })}>
        {speed}×
      </Button>
    </>
  );
}
