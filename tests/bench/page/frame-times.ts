// Runs in the page, and times each frame of the game in real time. All times are in milliseconds.

/** `gpuMs` is empty where the browser has no timer for the GPU. */
export type FrameTimes = { gapsMs: number[]; scriptMs: number[]; gpuMs: number[] };

declare global {
  interface Window {
    /** The result grows with every frame from now on. */
    timeFrames(): FrameTimes;
  }
}

const NANOSECONDS_A_MS = 1e6;

window.timeFrames = (): FrameTimes => {
  const times: FrameTimes = { gapsMs: [], scriptMs: [], gpuMs: [] };
  const gl = document.querySelector("canvas")?.getContext("webgl2");
  if (!gl) throw new Error("The page has no canvas with WebGL2.");
  const timer = gl.getExtension("EXT_disjoint_timer_query_webgl2");
  const queries: WebGLQuery[] = [];
  const request = requestAnimationFrame.bind(window);
  let lastStamp: number | null = null;

  window.requestAnimationFrame = (callback): number =>
    request((stamp) => {
      // The GPU answers some frames later.
      while (queries.length > 0 && gl.getQueryParameter(queries[0], gl.QUERY_RESULT_AVAILABLE)) {
        times.gpuMs.push(gl.getQueryParameter(queries[0], gl.QUERY_RESULT) / NANOSECONDS_A_MS);
        gl.deleteQuery(queries.shift() ?? null);
      }
      if (timer) {
        queries.push(gl.createQuery());
        gl.beginQuery(timer.TIME_ELAPSED_EXT, queries[queries.length - 1]);
      }
      const before = performance.now();
      callback(stamp);
      times.scriptMs.push(performance.now() - before);
      if (timer) gl.endQuery(timer.TIME_ELAPSED_EXT);
      if (lastStamp !== null && stamp > lastStamp) times.gapsMs.push(stamp - lastStamp);
      lastStamp = stamp;
    });
  return times;
};
