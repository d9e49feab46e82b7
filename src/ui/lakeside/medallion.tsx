// A sight or a look as a round button, which is dim until it has been earned.
import type { ComponentChildren, JSX } from "preact";
import type { Reward } from "../../content/lakeside.ts";
import { useUi } from "../context.ts";
import { RewardPicture } from "./reward.tsx";

type Props = { reward: Reward; name: string; pressed: boolean; onClick(): void; children: ComponentChildren };

export function Medallion({ reward, name, pressed, onClick, children }: Props): JSX.Element {
  const { state, t } = useUi();
  const count = reward.lanterns - state.library.summary.totals.lanterns;
  return (
    <button
      type="button"
      class={count > 0 ? "locked" : undefined}
      aria-label={count > 0 ? t("lakeside.locked", { name, count }) : name}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <RewardPicture reward={reward} />
      <span>{children}</span>
    </button>
  );
}
