// Runs in the page. Time passes, and frames are drawn, only when asked: the same frames on any machine.
// A stepped frame is a real frame, which the browser styles, paints and shows.

declare global {
  interface Window {
    stepFrames(count: number, frameMs: number): Promise<void>;
    skipFrames(count: number, frameMs: number): void;
  }
}

const realFrame = requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] = [];
let nowMs = 0;
let skipping = false;

performance.now = (): number => nowMs;
window.requestAnimationFrame = (callback): number => waiting.push(callback);

function takeDue(frameMs: number): FrameRequestCallback[] {
  const due = waiting;
  waiting = [];
  nowMs += frameMs;
  return due;
}

window.stepFrames = async (count, frameMs): Promise<void> => {
  for (let frame = 0; frame < count; frame++) {
    for (const callback of takeDue(frameMs)) realFrame(callback);
    await new Promise(realFrame);
  }
};

window.skipFrames = (count, frameMs): void => {
  skipping = true;
  for (let frame = 0; frame < count; frame++) for (const callback of takeDue(frameMs)) callback(nowMs);
  skipping = false;
};

// A skipped frame runs all of its script, but its draw calls are dropped.
for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
  const draw = Reflect.get(WebGL2RenderingContext.prototype, name);
  Reflect.set(WebGL2RenderingContext.prototype, name, function (this: WebGL2RenderingContext, ...values: unknown[]) {
    if (!skipping) draw.apply(this, values);
  });
}

export {};
