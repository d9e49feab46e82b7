// The engine on the browser's real audio output: the entry of the lazily loaded part.
import { createBank } from "./bank.ts";
import { createEngine, type Engine } from "./engine.ts";
import { Context, setContext } from "./tone.ts";

export type Device = {
  engine: Engine;
  /** Asks the browser to start the output. Safari agrees only inside a gesture. */
  resume(): void;
};

/** It outlives a start that fails, since a page may open only a few. */
let opened: Context | undefined;

export async function openDevice(): Promise<Device> {
  // Tone's default context wraps each note's nodes, which costs time and memory. Only Firefox needs what that adds.
  opened ??= "cancelAndHoldAtTime" in AudioParam.prototype ? new Context(new AudioContext()) : new Context();
  const context = opened;
  setContext(context);
  const bank = await createBank(context);
  const isRunning = (): boolean => context.state === "running";
  return {
    engine: createEngine(context, bank, isRunning),
    resume() {
      // A refusal leaves the output stopped, and the next gesture asks again.
      if (!isRunning()) context.resume().catch(() => {});
    },
  };
}
