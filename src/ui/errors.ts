// Puts the reasons for refusing a link, a form or a file into the player's language.
import type { DataProblem } from "../model/records.ts";
import type { Problem } from "../rules/index.ts";
import type { Translate } from "./translate.ts";

/** A problem's properties are its message's values. Only a field's name and a list of choices need words first. */
export function problemMessage(t: Translate, problem: Problem): string {
  return t(`errors.input.${problem.code}`, {
    ...problem,
    field: "field" in problem ? t(`errors.fields.${problem.field}`) : "",
    choices: "choices" in problem ? problem.choices.join(t("errors.choiceSeparator")) : "",
  });
}

export function dataProblemMessage(t: Translate, problem: DataProblem): string {
  return t(`errors.data.${problem.code}`, problem);
}
