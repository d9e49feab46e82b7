// The faces, time and shift of a board, as Custom, Zen and the editor ask for them.
import type { JSX } from "preact";
import type { BoardPlan } from "../../model/game.ts";
import type { PlanFields } from "../../model/records.ts";
import { PLAN_DEFAULTS } from "../../modes/plans.ts";
import { MAX_GAME_FACES, MAX_TIME_SECONDS, SHIFT_NAMES } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { Choices } from "./choices.tsx";
import { ShiftIcon } from "./shift-icon.tsx";
import { Stepper } from "./stepper.tsx";

type Fields = Pick<PlanFields, "kinds" | "time" | "shift">;
type Props = {
  fields: Fields;
  plan: BoardPlan | null;
  timed: boolean;
  reportOnBlur?: boolean;
  onChange(change: Partial<Fields>): void;
};

export function DealFields({ fields, plan, timed, reportOnBlur, onChange }: Props): JSX.Element {
  const { t } = useUi();
  const shift = SHIFT_NAMES.find((name) => name === fields.shift) ?? "none";
  return (
    <>
      <Stepper
        reportOnBlur={reportOnBlur}
        label={t("boardForm.kinds")}
        value={fields.kinds}
        fallback={plan?.kinds ?? PLAN_DEFAULTS.kinds}
        range={[1, MAX_GAME_FACES, 1]}
        onChange={(kinds) => onChange({ kinds })}
      />
      {timed && (
        <Stepper
          reportOnBlur={reportOnBlur}
          label={t("boardForm.time")}
          value={fields.time}
          fallback={0}
          placeholder={t("boardForm.noClock")}
          range={[0, MAX_TIME_SECONDS, 30]}
          onChange={(time) => onChange({ time })}
        />
      )}
      <Choices
        class="squares shifts"
        legend={t("boardForm.shift", { shift: t(`shifts.${shift}`) })}
        options={SHIFT_NAMES}
        value={shift}
        show={(option) => <ShiftIcon shift={option} />}
        name={(option) => t(`shifts.${option}`)}
        onChoose={(option) => onChange({ shift: option })}
      />
    </>
  );
}
