// A result's time, score and best combo, counted up, and the personal bests among them.

import type { JSX } from "preact";
import { penaltyMsOf } from "../../model/ranked-time.ts";
import type { Result } from "../../model/records.ts";
import type { Best } from "../../progress/bests.ts";
import { timeBonus } from "../../rules/index.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { FINALE, useFinaleCue, useFinaleSeconds } from "./finale.ts";

/** Each figure starts counting this long after the one before it, in seconds. */
const STAGGER = 0.2;

type Figure = { id: Best | "pairs"; name: string; value: number; show(value: number): string; note?: string | false };

function BestRibbon(): JSX.Element {
  useFinaleCue("best", FINALE.best);
  return (
    <em class={`best ${useFinaleSeconds() < FINALE.best ? "awaited" : ""}`}>{useUi().t("result.personalBest")}</em>
  );
}

type Props = { result: Result; game: GameState; bests: readonly Best[] };

export function Figures({ result, game: { hud, setup }, bests }: Props): JSX.Element {
  const { t } = useUi();
  const seconds = useFinaleSeconds();
  const penalty = penaltyMsOf(hud, setup.rules) / 1000;
  const bonus = result.won ? timeBonus(hud.clock.leftMs ?? 0) : 0;
  const figures: Figure[] = [
    // A game that is played until its time is up always takes the same time.
    setup.rules.winsAtTimeOut
      ? { id: "pairs", name: t("result.graph.keys.pairs"), value: result.pairs, show: String }
      : {
          id: "time",
          name: t("hud.time"),
          value: result.rankedMs,
          show: (ms) => preciseTime(t.language, ms),
          note: penalty > 0 && t("result.penalty", { seconds: penalty }),
        },
    {
      id: "score",
      name: t("hud.score"),
      value: result.score,
      show: (score) => markedScore({ ...result, score }),
      note: bonus > 0 && t("result.bonus", { points: bonus }),
    },
    { id: "combo", name: t("result.bestCombo"), value: result.bestCombo, show: (count) => `×${count}` },
  ];
  return (
    <dl class="figures">
      {figures.map(({ id, name, value, show, note }, index) => {
        const start = FINALE.panel + index * STAGGER;
        const left = Math.min(1, Math.max(0, (FINALE.counted - seconds) / (FINALE.counted - start)));
        return (
          <div key={id}>
            <dt>{name}</dt>
            <dd>
              <b aria-hidden="true">{show(Math.round(value * (1 - left ** 2)))}</b>
              <span class="visually-hidden">{show(value)}</span>
              {bests.some((best) => best === id) && <BestRibbon />}
              {note && <small>{note}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
