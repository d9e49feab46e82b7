// The end of a riddle. It has a seal and leads on to the next, but has no figures, since time and score don't count.

import type { JSX } from "preact";
import { RIDDLES } from "../../content/riddles.ts";
import { riddleRequest } from "../../modes/descriptors/riddle.ts";
import { nextRiddle } from "../../progress/riddles.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { ResultPanel, type Step } from "./result-panel.tsx";
import { Seal } from "./seal.tsx";

export function RiddleResult({ number }: { number: number }): JSX.Element {
  const { state, actions, t } = useUi();
  const { solvedRiddles } = state.library.summary;
  const next = nextRiddle(solvedRiddles, number);
  const showAll: Step = { name: t("riddles.all"), run: () => actions.open({ name: "riddles" }) };
  const step: Step = next
    ? {
        name: t("riddles.next"),
        note: t("riddles.number", { number: next }),
        run: () => actions.start(riddleRequest(next)),
      }
    : showAll;
  return (
    <ResultPanel title={next ? t("riddles.won") : t("riddles.allWon")} next={step}>
      <div class="seals">
        <div class="stamped">
          <Seal carving={t("riddles.seal")} look="" />
          <p>
            <b>{t("riddles.number", { number })}</b>
            <small>{t("riddles.tally", { solved: solvedRiddles.length, all: RIDDLES.length })}</small>
          </p>
        </div>
      </div>
      {next && (
        <p class="centred">
          <Button onClick={showAll.run}>{showAll.name}</Button>
        </p>
      )}
    </ResultPanel>
  );
}
