// Lets long painting give way to frames and input.

const SLICE_MS = 12;

/** Await the result between steps of the work: it waits for a new task whenever a slice is used up. */
export function inSlices(): () => Promise<void> {
  let deadline = -Infinity;
  return async () => {
    if (performance.now() < deadline) return;
    // A timer would be slowed to one a second in a background tab.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (): void => resolve(port1.close());
      port2.postMessage(null);
    });
    deadline = performance.now() + SLICE_MS;
  };
}
