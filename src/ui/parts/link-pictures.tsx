// The link rule and the combo, pictured.
import type { JSX } from "preact";
import { comboWindowMs } from "../../rules/index.ts";
import { useUi } from "../context.ts";

/** `a` marks the pair and `x` the tiles in its way. The path is in cells. */
const LINKS = [
  { name: "straight", rows: ["xx.x", "a..a", ".xxx"], path: "M0 1H3" },
  { name: "oneTurn", rows: ["a...", "xxx.", ".xxa"], path: "M0 0H3V2" },
  { name: "twoTurns", rows: ["a.xx", "x.xx", "x..a"], path: "M0 0H1V2H3" },
  { name: "edge", rows: ["....", "axxa", "xxxx"], path: "M0 1V0H3V1" },
] as const;

function Tile({ x, y, paired }: { x: number; y: number; paired: boolean }): JSX.Element {
  return (
    <g class={paired ? "paired" : "other"}>
      <rect x={x - 0.43} y={y - 0.43} width="0.86" height="0.86" rx="0.16" />
      {paired && <circle cx={x} cy={y} r="0.22" />}
    </g>
  );
}

/** `rows` and `path` are as in `LINKS`. */
export function MovePicture({ rows, path }: { rows: readonly string[]; path: string }): JSX.Element {
  return (
    <svg viewBox="-0.5 -0.5 4 3" aria-hidden="true">
      <path d={path} />
      {rows.flatMap((row, y) =>
        [...row].map((mark, x) => mark !== "." && <Tile key={`${x} ${y}`} x={x} y={y} paired={mark === "a"} />),
      )}
    </svg>
  );
}

export function LinkPictures(): JSX.Element {
  const { state, t } = useUi();
  return (
    <ul class="link-pictures" aria-label={t("guide.rule")}>
      {LINKS.map(({ name, rows, path }) => (
        <li key={name} class={name}>
          <MovePicture rows={rows} path={path} />
          {t(`guide.${name}`)}
        </li>
      ))}
      <li class="combo-picture">
        <svg viewBox="0 0 40 30" aria-hidden="true">
          <text x="20" y="19">
            ×3
          </text>
          <rect class="track" x="2" y="24" width="36" height="3" rx="1.5" />
          <rect class="gauge-fill" x="2" y="24" width="24" height="3" rx="1.5" />
        </svg>
        {t("guide.combo", { seconds: comboWindowMs(state.settings.relaxed) / 1000 })}
      </li>
    </ul>
  );
}
