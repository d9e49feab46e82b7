// Splits long work into short tasks, so that frames and input are handled in between.

const SLICE_MS = 12;

/** A message is used because browsers slow timers down to one a second in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Returns a function to await between steps of the work. It yields to the browser when the time slice is used up. */
export function createYielder(): () => Promise<void> {
  let deadline = -Infinity;
  return async () => {
    if (performance.now() < deadline) return;
    await nextTask();
    deadline = performance.now() + SLICE_MS;
  };
}
