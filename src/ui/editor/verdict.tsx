// Says whether the deal that the test game and the link will have can be cleared.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardPlan } from "../../model/game.ts";
import type { Verdict } from "../../rules/index.ts";
import { useUi } from "../context.ts";

export function DealVerdict({ plan, seed }: { plan: BoardPlan; seed: string }): JSX.Element {
  const { actions, t } = useUi();
  const deal = JSON.stringify([{ ...plan, time: 0 }, seed]);
  const [judged, setJudged] = useState<{ deal: string; kind: Verdict["kind"] } | null>(null);
  useLayoutEffect(() => actions.judge(plan, seed, (kind) => setJudged({ deal, kind })), [deal]);
  const verdict = judged?.deal === deal ? judged.kind : "checking";
  return (
    <p class="verdict" role="status" data-verdict={verdict}>
      {t(`editor.verdicts.${verdict}`)}
    </p>
  );
}
