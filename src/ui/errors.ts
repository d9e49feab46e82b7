// Puts the reasons for refusing a link, a form or a file into the player's language.
import type { Problem } from "../rules/index.ts";
import type { Translate } from "../words/translate.ts";
import type { Alert } from "./state.ts";

/** A problem's properties are its message's values. Only a field's name and a list of choices need words first. */
export function problemMessage(t: Translate, problem: Problem): string {
  return t(`errors.input.${problem.code}`, {
    ...problem,
    field: "field" in problem ? t(`errors.fields.${problem.field}`) : "",
    choices: "choices" in problem ? problem.choices.join(t("errors.choiceSeparator")) : "",
  });
}

export function refusalMessage(t: Translate, { kind, problem }: Exclude<Alert, { kind: "trouble" }>): string {
  if (kind === "server") {
    const reason = t(`errors.server.${problem.code}`);
    return problem.ofPost ? t("posting.refusedLate", { reason }) : reason;
  }
  return kind === "input" ? problemMessage(t, problem) : t(`errors.data.${problem.code}`, problem);
}
