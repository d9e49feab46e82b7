// Where the goals' pictures lie in the atlas. The faces of keys and firecrackers come first, straight after a theme's.
import {
  FIRECRACKER_PICTURES,
  KEY_PICTURES,
  ORDER_PICTURES,
  PADLOCK_PICTURES,
  PEARL_PICTURE,
} from "../../content/goal-pictures.ts";
import { THEME_SLOTS } from "../board/atlas.ts";

export const GOAL_PICTURES: readonly string[] = [
  ...KEY_PICTURES,
  ...FIRECRACKER_PICTURES,
  ...PADLOCK_PICTURES,
  ...ORDER_PICTURES,
  PEARL_PICTURE,
];

export function slotOf(picture: string): number {
  return THEME_SLOTS + GOAL_PICTURES.indexOf(picture);
}
