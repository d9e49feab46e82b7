import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Icon } from "./icon.tsx";

/** A star that is won is solid and the others hollow, so that colour is not the only sign. */
export function Star({ won }: { won: boolean }): JSX.Element {
  return (
    <span class={`star ${won ? "won" : ""}`}>
      <Icon name="star" />
    </span>
  );
}

export function Stars({ count, shown = count }: { count: number; shown?: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useUi().t("campaign.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} won={star <= shown} />
      ))}
    </span>
  );
}
