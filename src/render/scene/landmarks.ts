// The buildings and the tree among the mountains. Each is drawn standing on the origin, about one unit tall.
import { pseudoRandom } from "../easing.ts";
import { type Brush, ink, lamp } from "./brush.ts";

/** A roof whose eaves curve up at the tips. */
function roof(brush: Brush, y: number, halfWidth: number, height: number): void {
  brush.beginPath();
  brush.moveTo(-halfWidth, y - height * 0.4);
  brush.quadraticCurveTo(-halfWidth * 0.5, y - height * 0.1, -halfWidth * 0.12, y - height);
  brush.lineTo(halfWidth * 0.12, y - height);
  brush.quadraticCurveTo(halfWidth * 0.5, y - height * 0.1, halfWidth, y - height * 0.4);
  brush.quadraticCurveTo(halfWidth * 0.9, y, halfWidth * 0.6, y);
  brush.lineTo(-halfWidth * 0.6, y);
  brush.quadraticCurveTo(-halfWidth * 0.9, y, -halfWidth, y - height * 0.4);
  brush.fill();
}

export function pagoda(brush: Brush, density: number): void {
  const storeys = [0, 1, 2, 3, 4].map((storey) => ({ y: -0.1 - storey * 0.16, halfWidth: 0.24 - storey * 0.027 }));
  brush.fillStyle = ink(density);
  brush.fillRect(-0.008, -1.02, 0.016, 0.3);
  for (const { y, halfWidth } of storeys) {
    brush.fillRect(-halfWidth / 2, y, halfWidth, 0.25);
    roof(brush, y, halfWidth, 0.11);
  }
  for (const { y } of storeys) lamp(brush, 0, y + 0.04, 0.02);
}

export function pavilion(brush: Brush): void {
  brush.fillStyle = ink(1);
  roof(brush, -0.52, 0.72, 0.3);
  roof(brush, -0.76, 0.42, 0.3);
  brush.fillRect(-0.015, -1.16, 0.03, 0.2);
  for (const x of [-0.4, -0.16, 0.16, 0.4]) brush.fillRect(x - 0.018, -0.54, 0.036, 0.6);
  brush.fillRect(-0.46, -0.15, 0.92, 0.02);
  brush.fillRect(-0.55, -0.03, 1.1, 0.3);
  for (const x of [-0.58, 0, 0.58]) {
    brush.fillRect(x - 0.004, -0.54, 0.008, 0.1);
    lamp(brush, x, -0.41, 0.045);
  }
}

export function pine(brush: Brush): void {
  brush.strokeStyle = ink(1);
  brush.lineCap = "round";
  const limbs: [string, number][] = [
    ["M0 .1C.06-.2-.1-.34-.03-.54", 0.05],
    ["M-.03-.54C0-.68-.16-.76-.14-.92", 0.032],
    ["M-.03-.45C-.18-.56-.3-.44-.5-.52", 0.02],
    ["M-.04-.64C.06-.72.14-.66.22-.73", 0.016],
    ["M-.1-.74C-.2-.78-.28-.7-.37-.75", 0.013],
  ];
  for (const [limb, width] of limbs) {
    brush.lineWidth = width;
    brush.stroke(new Path2D(limb));
  }
  const crowns = [
    [-0.13, -0.94, 0.2],
    [-0.48, -0.54, 0.19],
    [0.2, -0.75, 0.15],
    [-0.36, -0.76, 0.14],
    [-0.24, -0.53, 0.08],
  ];
  brush.lineWidth = 0.005;
  brush.beginPath();
  for (const [x, y, spread] of crowns) {
    // Each tuft is a fan of needles.
    for (let tuft = 0; tuft < 26; tuft++) {
      const across = pseudoRandom(tuft + x) * 2 - 1;
      const [rootX, rootY] = [x + across * spread, y + 0.02 - (1 - across * across) * pseudoRandom(tuft + y) * 0.06];
      for (let needle = -4; needle <= 4; needle++) {
        brush.moveTo(rootX, rootY);
        brush.lineTo(rootX + Math.sin(needle * 0.35) * 0.05, rootY - Math.cos(needle * 0.35) * 0.035);
      }
    }
  }
  brush.stroke();
}
