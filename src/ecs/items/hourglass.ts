// The hourglass item, which stops the clock for a while.
import { type ItemRule, spend } from "./item.ts";

const STOP_MS = 10_000;

export const hourglass: ItemRule = {
  wouldHelp: ({ components: { Clock }, game }) => Clock[game].leftMs !== null && Clock[game].stoppedMs === 0,
  use(world) {
    world.components.Clock[world.game].stoppedMs = STOP_MS;
    spend(world, "hourglass");
    world.events.push({ type: "hourglassTurned" });
  },
};
