// The canvas's size in the screen's real pixels.

export type CanvasSize = Readonly<{ width: number; height: number; pixelRatio: number }>;

/** Calls `changed` on a resize, a zoom or a move to another monitor. Returns a function that reads the size. */
export function watchCanvasSize(canvas: HTMLCanvasElement, changed: () => void): () => CanvasSize {
  let exact: ResizeObserverSize | undefined;
  let box = canvas.getBoundingClientRect();

  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    box = canvas.getBoundingClientRect();
    document.documentElement.style.setProperty("--window-height", `${box.height}px`);
    changed();
  }).observe(canvas);

  function watchRatio(): void {
    const moved = (): void => {
      watchRatio();
      changed();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", moved, { once: true });
  }
  watchRatio();

  return () => {
    // The size that the browser reports avoids resampling at fractional ratios. Under an emulated ratio it is
    // in CSS pixels instead, so it is used only where it agrees with the computed size.
    const side = (css: number, reported = 0): number =>
      Math.max(1, Math.abs(reported - css * devicePixelRatio) <= 1 ? reported : Math.round(css * devicePixelRatio));
    return {
      width: side(box.width, exact?.inlineSize),
      height: side(box.height, exact?.blockSize),
      pixelRatio: devicePixelRatio,
    };
  };
}
