// The form of Custom and Zen.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SHAPE_NAMES, SHAPES } from "../../content/shapes.ts";
import type { PlanFields } from "../../model/records.ts";
import type { SetupPage } from "../../modes/mode.ts";
import { PLAN_DEFAULTS, readPlan } from "../../modes/plans.ts";
import { MAX_SIDE, RULE_NAMES } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { problemMessage } from "../errors.ts";
import { startMode } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { DealFields } from "../parts/plan-fields.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { tryRead } from "../try-read.ts";
import "./custom.css";

const RECTANGLE = new Array<string>(5).fill("????????");

/** The empty name stands for a plain rectangle, as it does in a link. */
const SHAPE_OPTIONS = ["", ...SHAPE_NAMES, "random"] as const;
type ShapeOption = (typeof SHAPE_OPTIONS)[number];

export function CustomPage({ form, timed }: SetupPage & { name: "custom" }): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const [fields, setFields] = useState(state.settings[form]);
  const [seed] = useState(actions.freshSeed);
  const change = (values: Partial<PlanFields>): void => setFields((old) => ({ ...old, ...values }));
  const { value: plan, problem } = tryRead(() => readPlan(fields, seed));
  const chosenShape = SHAPE_OPTIONS.find((shape) => shape === fields.shape) ?? "";
  const shapeName = (shape: ShapeOption): string => t(`shapes.${shape || "rectangle"}`);

  function start(event: Event): void {
    event.preventDefault();
    if (!plan) return;
    actions.changeSettings({ [form]: fields });
    startMode(ui, form, { [form]: fields }, seed);
  }

  return (
    <Panel
      title={t(`modes.${form}.name`)}
      size="medium"
      foot={
        <>
          {problem && <p role="alert">{problemMessage(t, problem)}</p>}
          <Button look="primary" preselected form="plan">
            {t("buttons.start")}
          </Button>
        </>
      }
    >
      <form id="plan" class="fields" onSubmit={start}>
        <Choices
          legend={t("boardForm.rule")}
          options={RULE_NAMES}
          value={RULE_NAMES.find((rule) => rule === fields.rule) ?? "link"}
          show={(rule) => t(`boardForm.rules.${rule}`)}
          onChoose={(rule) => change({ rule })}
        />
        <Choices
          class="gallery"
          legend={t("boardForm.shape", { shape: shapeName(chosenShape) })}
          options={SHAPE_OPTIONS}
          value={chosenShape}
          name={shapeName}
          show={(shape) =>
            shape === "random" ? <Icon name="shuffle" /> : <ShapePicture rows={shape ? SHAPES[shape] : RECTANGLE} />
          }
          onChoose={(shape) => change({ shape, ...(problem && { rows: "", cols: "" }) })}
        />
        {fields.shape === "" &&
          (["rows", "cols"] as const).map((side) => (
            <Stepper
              key={side}
              label={t(`boardForm.${side}`)}
              value={fields[side]}
              fallback={PLAN_DEFAULTS[side]}
              range={[1, MAX_SIDE, 1]}
              onChange={(value) => change({ [side]: value })}
            />
          ))}
        <DealFields fields={fields} plan={plan} timed={timed} onChange={change} />
      </form>
    </Panel>
  );
}
