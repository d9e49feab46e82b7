// The grid to paint on, and the brushes. Arrows or a gamepad move a cursor over it, and a press paints there.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { faceName } from "../face-name.ts";
import { useInnerCursor } from "../focus-by-direction.ts";
import { Choices } from "../parts/choices.tsx";
import { PathIcon } from "../parts/icon.tsx";
import { areaAt, cellsBetween, mirrored, painted, type Rows, sizeOf } from "./painting.ts";
import type { Tools } from "./toolbar.tsx";

const PLAIN_BRUSHES = new Map<string, "random" | "wall" | "erase">([
  ["?", "random"],
  ["#", "wall"],
  [".", "erase"],
]);

const ERASER = "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9";

/** With more cells than this along a side, a phone has no room for a `?` in each. */
const MOST_LETTERED_CELLS = 24;

type Props = {
  rows: Rows;
  /** The symbol of each of the theme's pictures. */
  pictures: string;
  tools: Tools;
  /** The cells that mending would change. */
  marked: readonly Cell[];
  /** The text has gone on to something that can't be read yet. */
  outdated: boolean;
  onPaint(rows: Rows): void;
};

type GridPointerEvent = PointerEvent & { currentTarget: HTMLElement };

export function PaintGrid({ rows, pictures, tools, marked, outdated, onPaint }: Props): JSX.Element {
  const ui = useUi();
  const { state, t } = ui;
  const brushes = [...PLAIN_BRUSHES.keys(), ...pictures];
  const [wantedBrush, setBrush] = useState<string>("#");
  const brush = brushes.includes(wantedBrush) ? wantedBrush : "?";
  const urls = useMemo(
    () => state.faces.map(({ svg }) => `data:image/svg+xml,${encodeURIComponent(svg)}`),
    [state.faces],
  );
  const size = sizeOf(rows);
  const [wantedCursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const cursor = { row: Math.min(wantedCursor.row, size.rows - 1), col: Math.min(wantedCursor.col, size.cols - 1) };
  const grid = useInnerCursor<HTMLButtonElement>((down, across) => {
    const next = { row: cursor.row + down, col: cursor.col + across };
    const inside = rows[next.row]?.[next.col] !== undefined;
    if (inside) setCursor(next);
    return inside;
  });

  // A stroke is only shown until it ends. It is then one step to undo, and a second finger can still call it off.
  const stroke = useRef<Cell[]>([]);
  const [shownStroke, showStroke] = useState<Cell[]>([]);
  function setStroke(cells: Cell[]): void {
    stroke.current = cells;
    showStroke(cells);
  }

  function after(cells: readonly Cell[]): Rows {
    const inside = cells.filter(({ row, col }) => rows[row]?.[col] !== undefined);
    const starts = mirrored(tools.fill ? inside.slice(0, 1) : inside, size, tools);
    return painted(rows, tools.fill ? starts.flatMap((start) => areaAt(rows, start)) : starts, brush);
  }

  function cellUnder({ currentTarget, clientX, clientY }: GridPointerEvent): Cell {
    const { top, left, width, height } = currentTarget.getBoundingClientRect();
    return {
      row: Math.floor(((clientY - top) / height) * size.rows),
      col: Math.floor(((clientX - left) / width) * size.cols),
    };
  }

  function begin(event: GridPointerEvent): void {
    const paints = event.isPrimary && event.button === 0;
    if (paints) event.currentTarget.setPointerCapture(event.pointerId);
    setStroke(paints ? [cellUnder(event)] : []);
  }

  function extend(event: GridPointerEvent): void {
    const [last, cell] = [stroke.current.at(-1), cellUnder(event)];
    if (last && event.isPrimary && (last.row !== cell.row || last.col !== cell.col))
      setStroke([...stroke.current, ...cellsBetween(last, cell)]);
  }

  function end(): void {
    if (stroke.current.length > 0) onPaint(after(stroke.current));
    setStroke([]);
  }

  function cellPicture(symbol: string, isMarked = false): JSX.Element {
    const url = urls[pictures.indexOf(symbol)];
    return (
      <span class={isMarked ? "cell-picture marked" : "cell-picture"} data-symbol={symbol}>
        {url ? <img src={url} alt="" draggable={false} /> : "#.".includes(symbol) ? "" : symbol}
      </span>
    );
  }

  function nameOf(symbol: string): string {
    const plain = PLAIN_BRUSHES.get(symbol);
    const face = pictures.includes(symbol) ? faceName(ui, pictures.indexOf(symbol)) : undefined;
    return plain ? t(`editor.brushes.${plain}`) : t("editor.brushes.face", { face: face ?? "", symbol });
  }

  const underCursor = rows[cursor.row][cursor.col];
  const content = underCursor === "." ? t("editor.empty") : nameOf(underCursor);
  const markedPlaces = new Set(marked.map(({ row, col }) => row * size.cols + col));
  return (
    <>
      <div class="easel">
        <button
          ref={grid}
          type="button"
          class={outdated ? "paint-grid outdated" : "paint-grid"}
          data-dense={Math.max(size.rows, size.cols) > MOST_LETTERED_CELLS || undefined}
          aria-label={t("editor.paintCell", { row: cursor.row + 1, col: cursor.col + 1, content })}
          style={{ "--rows": size.rows, "--cols": size.cols, "--row": cursor.row, "--col": cursor.col }}
          onClick={({ detail }) => detail === 0 && onPaint(after([cursor]))}
          onPointerDown={begin}
          onPointerMove={extend}
          onPointerUp={end}
          onPointerCancel={() => setStroke([])}
        >
          {[...after(shownStroke).join("")].map((symbol, place) => cellPicture(symbol, markedPlaces.has(place)))}
          {tools.across && <i class="mirror-line across" />}
          {tools.down && <i class="mirror-line down" />}
        </button>
      </div>
      <Choices
        class="squares brushes"
        legend={t("editor.brush", { brush: nameOf(brush) })}
        options={brushes}
        value={brush}
        show={(symbol) => (symbol === "." ? <PathIcon path={ERASER} /> : cellPicture(symbol))}
        name={nameOf}
        onChoose={(symbol) => setBrush(symbol)}
      />
    </>
  );
}
