// Runs in the page. Time passes, and frames are drawn, only when asked: the same frames on any machine.
// Each is still a real frame, which the browser styles, paints and shows.

declare global {
  interface Window {
    stepFrames(count: number, frameMs: number): Promise<void>;
  }
}

const realFrame = requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] = [];
let nowMs = 0;

performance.now = (): number => nowMs;
window.requestAnimationFrame = (callback): number => waiting.push(callback);

window.stepFrames = async (count, frameMs): Promise<void> => {
  for (let frame = 0; frame < count; frame++) {
    nowMs += frameMs;
    const due = waiting;
    waiting = [];
    for (const callback of due) realFrame(callback);
    await new Promise(realFrame);
  }
};

export {};
