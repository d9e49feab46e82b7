// Helpers for painting the mountains. The texture holds masks instead of colours: red is ink density, green is
// moonlight and blue is lamplight. Green and blue together are cinnabar. landscape.frag colours them with the
// current light.

export type Brush = CanvasRenderingContext2D;

/** `density` runs from 0 (mist) to 1 (black ink). */
export function ink(density: number, opacity = 1, moonlight = 0): string {
  return `rgb(${Math.min(1, density) * 255} ${moonlight * 255} 0 / ${opacity})`;
}

export function lamp(brush: Brush, x: number, y: number, radius: number): void {
  const glow = brush.createRadialGradient(x, y, 0, x, y, radius * 5);
  glow.addColorStop(0, "rgb(0 0 255)");
  glow.addColorStop(0.18, "rgb(0 0 255)");
  glow.addColorStop(0.26, "rgb(0 0 255 / 0.3)");
  glow.addColorStop(0.55, "rgb(0 0 255 / 0.07)");
  glow.addColorStop(1, "rgb(0 0 255 / 0)");
  brush.save();
  brush.globalCompositeOperation = "lighter";
  brush.fillStyle = glow;
  brush.fillRect(x - radius * 5, y - radius * 5, radius * 10, radius * 10);
  brush.restore();
}

/** Paints in units of `size`, with the origin at (x, y). */
export function placed(brush: Brush, x: number, y: number, size: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(size, size);
  paint();
  brush.restore();
}
