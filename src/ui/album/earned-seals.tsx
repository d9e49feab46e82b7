// The seals that one game has earned. Each opens the album at its place.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { SealPrint, useSeals } from "./seal-print.tsx";

export function EarnedSeals({ resultId, label }: { resultId: string; label: string }): JSX.Element | null {
  const { actions, t } = useUi();
  const seals = useSeals().filter(({ earned }) => earned?.id === resultId);
  if (seals.length === 0) return null;
  return (
    <div class={`earned-seals paper ${seals.length > 1 ? "several" : ""}`} aria-live="polite">
      {seals.map(({ name }) => (
        <button key={name} type="button" data-seal={name} onClick={() => actions.open({ name: "album", seal: name })}>
          <SealPrint name={name} />
          <span>
            <small>{label}</small> <b>{t(`album.seals.${name}.name`)}</b>
          </span>
        </button>
      ))}
    </div>
  );
}

/** For the result that is on screen. A spectator has none. */
export function NewSeals(): JSX.Element | null {
  const { state, t } = useUi();
  const page = state.pages.at(-1);
  return page && "resultId" in page ? <EarnedSeals resultId={page.resultId} label={t("album.newSeal")} /> : null;
}
