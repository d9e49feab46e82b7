// Runs in the page, and counts what it asks of WebGL.

declare global {
  interface Window {
    /**
     * `busiest` is the most draw calls that one animation frame has made outside a Festival, and `busiestFestive` in one.
     * `objects` are those not yet deleted.
     */
    glCounts: { draws: number; busiest: number; busiestFestive: number; objects: number };
  }
}

const DRAWS = /^(draw(Range)?(Arrays|Elements)|blitFramebuffer)/;
const counts = { draws: 0, busiest: 0, busiestFestive: 0, objects: 0 };
window.glCounts = counts;

function watch(name: string, called: () => void): void {
  const original = Reflect.get(WebGL2RenderingContext.prototype, name);
  Reflect.set(WebGL2RenderingContext.prototype, name, function (this: WebGL2RenderingContext, ...values: unknown[]) {
    called();
    return original.apply(this, values);
  });
}

for (const name of Object.keys(WebGL2RenderingContext.prototype)) {
  if (DRAWS.test(name)) watch(name, () => counts.draws++);
  if (name.startsWith("create")) watch(name, () => counts.objects++);
  if (name.startsWith("delete")) watch(name, () => counts.objects--);
}

const request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback): number =>
  request((time) => {
    const before = counts.draws;
    callback(time);
    const kind = "festival" in document.body.dataset ? "busiestFestive" : "busiest";
    counts[kind] = Math.max(counts[kind], counts.draws - before);
  });

export {};
