// The tasks of a page's main thread, from Chromium's trace. Times are processor time, in milliseconds.
import type { Lab } from "./lab.ts";
import type { Subject } from "./subject.ts";

/** Times are in microseconds. `tdur` is the thread's processor time. */
type TraceEvent = {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { type?: string } };
};

/** `ms` is processor time. A task may run a frame's callback, or the listeners of a press. */
export type Task = Readonly<{ ms: number; isFrame: boolean; isPress: boolean }>;

/** The tasks that the page ran during some work, in their order. It must draw a frame or be pressed meanwhile. */
export async function tasksDuring(lab: Lab, game: Subject, work: () => Promise<unknown>): Promise<Task[]> {
  await lab.browser.startTracing(game.page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await lab.browser.stopTracing())).traceEvents;
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const presses = events.filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === "pointerdown");
  const [ofPage] = [...presses, ...frames];
  const tasks = events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === ofPage.pid && tid === ofPage.tid)
    .sort((first, second) => first.ts - second.ts)
    .map(({ ts, dur = 0, tdur = 0 }) => {
      const isWithin = (event: TraceEvent): boolean => event.ts >= ts && event.ts <= ts + dur;
      return { ms: tdur / 1000, isFrame: frames.some(isWithin), isPress: presses.some(isWithin) };
    });
  if (!tasks.some(({ ms }) => ms > 0)) throw new Error("The trace holds no task with a processor time.");
  return tasks;
}

/** Removes pairs with the mouse, a frame apart, and returns the time of each press that removed one. Needs `clock`. */
export async function removingPressesMs(
  lab: Lab,
  game: Subject,
  cells: Parameters<Subject["centres"]>[0],
): Promise<number[]> {
  const points = await game.centres(cells);
  const tasks = await tasksDuring(lab, game, async () => {
    for (const { x, y } of points) {
      await game.page.mouse.click(x, y);
      await game.skip(1, 400);
    }
  });
  return tasks.filter(({ isPress }) => isPress).flatMap(({ ms }, index) => (index % 2 === 1 ? [ms] : []));
}
