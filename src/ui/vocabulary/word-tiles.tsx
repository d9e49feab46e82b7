// A word list as the tiles that it makes.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WordPair } from "../../model/word-pairs.ts";
import { wordDrawing } from "../../vocabulary/draw-word.ts";

const FACE_REMS = 3;

function WordTile({ text, side }: { text: string; side: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    // The side follows from the root's font size. Asking each tile for its own would lay the page out each time.
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const size = Math.round(FACE_REMS * rem * devicePixelRatio);
    Object.assign(context.canvas, { width: size, height: size });
    wordDrawing(text, side)(context, 0, 0, size);
  }, [text, side]);
  return (
    <span class="own-tile" role="img" aria-label={text}>
      <canvas ref={canvas} style={{ width: `${FACE_REMS}rem`, height: `${FACE_REMS}rem` }} />
    </span>
  );
}

export function WordTiles({ pairs, label }: { pairs: readonly WordPair[]; label: string }): JSX.Element {
  return (
    <ul class="word-tiles" aria-label={label}>
      {pairs.map((pair, index) => (
        <li key={index}>
          <WordTile text={pair[0]} side={0} />
          <WordTile text={pair[1]} side={1} />
        </li>
      ))}
    </ul>
  );
}
