// The picture that stands for each goal.
import type { JSX } from "preact";
import {
  FIRECRACKER_PICTURES,
  KEY_PICTURES,
  LANTERN_PICTURE,
  line,
  PEARL_PICTURE,
  svgOf,
} from "../../content/goal-pictures.ts";
import type { GoalName } from "../../rules/index.ts";
import { guestPicture } from "./guest-pictures.ts";
import "./goals.css";

const pearlAt = (x: number, y: number, size: number): string =>
  PEARL_PICTURE.replace("<svg", `<svg x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"`);

const STRING_OF_PEARLS = svgOf(
  line("M6 8c0 96 88 96 88 0", "#e0322b", 4) +
    [pearlAt(12, 32, 22), pearlAt(88, 32, 22), pearlAt(24, 57, 28), pearlAt(76, 57, 28), pearlAt(50, 76, 38)].join(""),
);

const ICONS: Readonly<Record<GoalName, string>> = {
  lanterns: LANTERN_PICTURE,
  keys: KEY_PICTURES[0],
  firecrackers: FIRECRACKER_PICTURES[0],
  orders: guestPicture(0, true),
  chain: STRING_OF_PEARLS,
};

/** It is a decoration, so the words that it stands for belong to an element round it. */
export function Picture({ svg, look = "" }: { svg: string; look?: string }): JSX.Element {
  return (
    <img
      class={`goal-picture ${look}`}
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      alt=""
      draggable={false}
    />
  );
}

export function GoalIcon({ name }: { name: GoalName }): JSX.Element {
  return <Picture svg={ICONS[name]} />;
}
