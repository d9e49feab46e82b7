// The grid to paint on, and the brushes. Arrows or a gamepad move a cursor over it, and a press paints there.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { picturesFor } from "../../modes/dealing.ts";
import type { Cell } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { faceName } from "../face-name.ts";
import { useInnerCursor } from "../focus-by-direction.ts";
import { Choices } from "../parts/choices.tsx";

const PLAIN_BRUSHES = new Map<string, "random" | "wall" | "erase">([
  ["?", "random"],
  ["#", "wall"],
  [".", "erase"],
]);

type Props = { rows: readonly string[]; disabled: boolean; onPaint(cells: Cell[], symbol: string): void };

/** Every cell on the way, so that a quick stroke leaves no gaps. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}

export function PaintGrid({ rows, disabled, onPaint }: Props): JSX.Element {
  const ui = useUi();
  const { state, t } = ui;
  const [brush, setBrush] = useState<string>("#");
  const lastPainted = useRef<Cell | null>(null);
  const urls = useMemo(
    () => state.faces.map(({ svg }) => `data:image/svg+xml,${encodeURIComponent(svg)}`),
    [state.faces],
  );
  const pictures = picturesFor(rows.join(""));
  const width = rows[0].length;
  const [wantedCursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const cursor = { row: Math.min(wantedCursor.row, rows.length - 1), col: Math.min(wantedCursor.col, width - 1) };
  const grid = useInnerCursor<HTMLButtonElement>((down, across) => {
    const next = { row: cursor.row + down, col: cursor.col + across };
    const inside = rows[next.row]?.[next.col] !== undefined;
    if (inside) setCursor(next);
    return inside;
  });

  function cellPicture(symbol: string): JSX.Element {
    const url = urls[pictures.indexOf(symbol)];
    return (
      <span class="cell-picture" data-symbol={symbol}>
        {url ? <img src={url} alt="" draggable={false} /> : "#.".includes(symbol) ? "" : symbol}
      </span>
    );
  }

  function nameOf(symbol: string): string {
    const plain = PLAIN_BRUSHES.get(symbol);
    return plain
      ? t(`editor.brushes.${plain}`)
      : t("editor.brushes.face", { face: faceName(ui, pictures.indexOf(symbol)) ?? "", symbol });
  }

  function paint(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === "pointerdown") lastPainted.current = null;
    else if (!lastPainted.current) return;
    if (event.buttons !== 1 || disabled) {
      lastPainted.current = null;
      return;
    }
    const box = event.currentTarget.getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * rows.length);
    const col = Math.floor(((event.clientX - box.left) / box.width) * width);
    if (rows[row]?.[col] === undefined) return;
    onPaint(cellsBetween(lastPainted.current ?? { row, col }, { row, col }), brush);
    lastPainted.current = { row, col };
  }

  return (
    <>
      <button
        ref={grid}
        type="button"
        class="paint-grid"
        disabled={disabled}
        aria-label={t("editor.paintCell", { row: cursor.row + 1, col: cursor.col + 1 })}
        style={{ "--rows": rows.length, "--cols": width, "--row": cursor.row, "--col": cursor.col }}
        onClick={({ detail }) => detail === 0 && onPaint([cursor], brush)}
        onPointerDown={paint}
        onPointerMove={paint}
      >
        {[...rows.join("")].map(cellPicture)}
      </button>
      <Choices
        class="squares brushes"
        legend={t("editor.brush", { brush: nameOf(brush) })}
        options={[...PLAIN_BRUSHES.keys(), ...pictures]}
        value={brush}
        show={cellPicture}
        name={nameOf}
        onChoose={setBrush}
      />
    </>
  );
}
