// A link as a QR code.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** A scanner needs a blank margin, measured in the code's own squares. */
const QR_MARGIN = 3;

/** `path` is SVG path data for the dark squares. */
function drawQr(link: string): { size: number; path: string } {
  const { size, data } = encode(link, { border: QR_MARGIN });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

export function QrCode({ link, label }: { link: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => drawQr(link), [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
