// Connects the engine to the browser's audio output. This is the entry point of the lazily loaded audio code.

import { nextTask } from "../../tasks/time-slicing.ts";
import { createEngine, type Engine } from "./engine.ts";
import { createSamples } from "./samples.ts";
import { Context, setContext } from "./tone.ts";

export type Device = {
  engine: Engine;
  /** Asks the browser to start the output. Safari agrees only inside a gesture. */
  resume(): void;
  /** Stops and starts the output. After time in the background, an iPhone's may claim to run and yet be mute. */
  restart(): void;
};

/** The context is kept when a start fails, and used for the next try, because a page may open only a few. */
let sharedContext: Context | undefined;

export async function openDevice(): Promise<Device> {
  // Running the downloaded code has been work enough for one task.
  await nextTask();
  // Tone's default context wraps each note's nodes, which costs time and memory. Only Firefox needs what that adds.
  sharedContext ??= "cancelAndHoldAtTime" in AudioParam.prototype ? new Context(new AudioContext()) : new Context();
  const context = sharedContext;
  setContext(context);
  await nextTask();
  const samples = await createSamples(context);
  const isRunning = (): boolean => context.state === "running";
  return {
    engine: await createEngine(context, samples, isRunning),
    resume() {
      // A refusal leaves the output stopped, and the next gesture asks again.
      if (!isRunning()) context.resume().catch(() => {});
    },
    restart() {
      const output = context.rawContext as AudioContext;
      output
        .suspend()
        .then(() => output.resume())
        .catch(() => {});
    },
  };
}
