import { resolve } from "node:path";

/** The package as the checks install it, with a stand-in for the game. From here it finds the native module. */
export const HOME = resolve("node_modules/.cache/cluster");
