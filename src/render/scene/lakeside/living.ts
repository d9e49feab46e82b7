// The lakeside's willows and cranes.
import { type Brush, placed } from "../brush.ts";
import { bank, lantern } from "./props.ts";
import { fill, INK, line, oval, RED, scatter, spaced, tone, WHITE } from "./strokes.ts";

/** It stands on the origin, and leans to the right. */
export function willow(brush: Brush): void {
  bank(brush, 0, 0.55, 0.07);
  function twigs(count: number, paint: string, salt: number): void {
    const paths = spaced(-1, 1, count).map((across) => {
      const x = 0.08 + across * 0.42;
      const y = -0.98 + 0.3 * across * across + 0.2 * Math.abs(scatter(across + salt));
      const out = across * 0.12;
      const end = -0.24 + 0.15 * scatter(across + salt + 1);
      return `M${x - out * 1.6} ${y + 0.08}Q${x - out / 2} ${y - 0.05} ${x + out / 2} ${y + 0.08}T${x + out + 0.07} ${end}`;
    });
    line(brush, paint, 0.005, paths.join(""));
    brush.setLineDash([0.022, 0.03]);
    line(brush, paint, 0.015, paths.join(""));
    brush.setLineDash([]);
  }
  twigs(30, tone(0.55, { opacity: 0.6 }), 3);
  fill(brush, INK, "M-.18-.03C-.05-.2-.14-.35-.03-.55L.03-.53C-.03-.35.04-.2-.02-.03Z");
  line(brush, INK, 0.028, "M0-.52Q.02-.75.14-.88M-.02-.5Q-.1-.68-.22-.74M0-.54Q.15-.62.32-.72");
  twigs(24, tone(0.85, { opacity: 0.8 }), 7);
  twigs(9, tone(0.8, { glow: 0.55, opacity: 0.7 }), 11);
  lantern(brush, 0.24, -0.5, 0.04);
  lantern(brush, -0.2, -0.58, 0.033);
}

/** A wing that is raised from the origin, with black flight feathers along its trailing edge. */
function wing(brush: Brush, paint: string): void {
  for (const part of spaced(0, 1, 11)) {
    const [x, y] = [0.03 + 0.2 * part ** 2 + 0.1, -0.06 - 0.62 * part];
    oval(brush, part < 0.55 ? INK : paint, x + 0.04, y - 0.08 * part, 0.18, 0.032, -1.05 * part ** 1.5);
  }
  fill(brush, paint, "M-.16.02C-.24-.25-.1-.45.02-.55L.3-.85C.3-.6.2-.3.16 0Z");
}

/** It flies to the left. `beat` is the height of its wings, from -1 to 1. */
function crane(brush: Brush, x: number, y: number, size: number, beat: number): void {
  placed(brush, x, y, size, () => {
    brush.rotate(0.14);
    function wingAt(lean: number, height: number, paint: string): void {
      brush.save();
      brush.transform(1, 0, lean, height, 0, 0);
      wing(brush, paint);
      brush.restore();
    }
    wingAt(0.35, Math.abs(beat) * 0.85, tone(0.12));
    line(brush, INK, 0.014, "M.25.04 .85.1M.25.05 .82.15");
    fill(brush, INK, "M.2-.04 .5.02 .2.08Z");
    fill(brush, WHITE, "M-.45-.03C-.25-.03-.1-.13.1-.08L.38.01C.15.14-.1.13-.25.04L-.45.02Z");
    line(brush, INK, 0.042, "M-.44 0Q-.58-.01-.68-.05");
    oval(brush, WHITE, -0.71, -0.055, 0.05, 0.03);
    oval(brush, RED, -0.73, -0.078, 0.028, 0.016);
    line(brush, tone(0.8, { glow: 0.7 }), 0.016, "M-.76-.05-.9-.04");
    wingAt(0, beat, WHITE);
  });
}

export function cranes(brush: Brush): void {
  crane(brush, 0.62, -0.38, 0.5, 0.7);
  crane(brush, -0.3, -0.05, 0.72, 1);
  crane(brush, 0.55, 0.3, 0.56, -0.75);
}

/** A far skein, which crosses the moon. */
export function skein(brush: Brush): void {
  for (const [index, along] of spaced(-1, 1, 6).entries()) {
    const flap = [0.5, 0.15, -0.25][index % 3];
    placed(brush, along, 0.3 * along + 0.1 * scatter(index), 0.15 - 0.025 * along, () =>
      fill(brush, tone(0.62), `M-1 0-.2-.08 .35 ${-0.1 - 2 * flap} .25-.03 1 .12 .1.12Z`),
    );
  }
}
