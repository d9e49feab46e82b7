// The push rule, pictured.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { MovePicture } from "../parts/link-pictures.tsx";

/** The last two show one move, before and after its drag. */
const PICTURES = [
  { name: "inSight", rows: ["xx.x", "a..a", ".xxx"], path: "M0 1H3" },
  { name: "before", rows: ["ax..", "xx.x", "xxax"], path: "M0 0H2.9M2.65 -0.25L2.9 0L2.65 0.25" },
  { name: "after", rows: ["..ax", "xx.x", "xxax"], path: "M2 0V2" },
] as const;

export function PushPictures(): JSX.Element {
  const { t } = useUi();
  return (
    <ul class="link-pictures" aria-label={t("push.help.rule")}>
      {PICTURES.map(({ name, rows, path }) => (
        <li key={name}>
          <MovePicture rows={rows} path={path} />
          {t(`push.pictures.${name}`)}
        </li>
      ))}
    </ul>
  );
}
