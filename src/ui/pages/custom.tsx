// The form of Custom and Zen.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAN_DEFAULTS, readPlan } from "../../content/plans.ts";
import type { PlanFields } from "../../model/records.ts";
import { MAX_SIDE } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { checked, DealFields } from "../parts/plan-fields.tsx";
import { Stepper } from "../parts/stepper.tsx";

export function CustomPage({ mode }: { mode: "custom" | "zen" }): JSX.Element {
  const { state, actions, t } = useUi();
  const [fields, setFields] = useState(state.settings[mode]);
  const change = (values: Partial<PlanFields>): void => setFields((old) => ({ ...old, ...values }));
  const { value: plan, problem } = checked(() => readPlan(fields));

  function start(event: Event): void {
    event.preventDefault();
    if (!plan) return;
    actions.changeSettings({ [mode]: fields });
    actions.start({ mode, plan, seed: actions.freshSeed() });
  }

  return (
    <Panel title={t.modes[mode]} size="medium">
      <form class="fields" onSubmit={start}>
        {(["rows", "cols"] as const).map((side) => (
          <Stepper
            key={side}
            label={t.plan[side]}
            value={fields[side]}
            fallback={PLAN_DEFAULTS[side]}
            range={[1, MAX_SIDE, 1]}
            onChange={(value) => change({ [side]: value })}
          />
        ))}
        <DealFields fields={fields} plan={plan} timed={mode === "custom"} onChange={change} />
        {problem && <p role="alert">{t.problem(problem)}</p>}
        <Button look="primary" preselected>
          {t.start}
        </Button>
      </form>
    </Panel>
  );
}
