// The seals that a cleared board is stamped with: its grade, and one more if it was cleared in one chain.
import type { JSX } from "preact";
import { gradeFor, gradeLimitsMs } from "../../progress/grades.ts";
import { clockTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { FINALE, useFinaleCue, useFinaleSeconds } from "./finale.ts";

/** The carving is Chinese in every language, and the caption beside it says what it means. */
export function Seal({ carving, look }: { carving: string; look: string }): JSX.Element {
  useFinaleCue("seal", FINALE.seal);
  return (
    <span class={`seal ${look} ${useFinaleSeconds() < FINALE.seal ? "awaited" : ""}`} lang="zh" aria-hidden="true">
      {carving}
    </span>
  );
}

export function UnbrokenSeal(): JSX.Element {
  const { t } = useUi();
  return (
    <div class="stamped" data-unbroken>
      <Seal carving={t("grades.unbroken.seal")} look="unbroken" />
      <p>
        <b>{t("grades.unbroken.name")}</b>
        <small>{t("grades.unbroken.line")}</small>
      </p>
    </div>
  );
}

export function GradeSeal({ game: { setup, hud } }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const grade = gradeFor(setup, hud.clock.playedMs);
  const nextMs = gradeLimitsMs(setup).at(grade - 1);
  return (
    <div class="stamped" data-grade={grade}>
      <Seal carving={t(`grades.seals.${grade}`)} look={`grade-${grade}`} />
      <p>
        <b>{t(`grades.names.${grade}`)}</b>
        <small>
          {nextMs
            ? t("grades.next", { name: t(`grades.names.${grade + 1}`), time: clockTime(nextMs) })
            : t("grades.highest")}
        </small>
      </p>
    </div>
  );
}
