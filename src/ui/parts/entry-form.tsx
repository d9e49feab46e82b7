// Asks for the name under which a result enters the leaderboard.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";
import { NameForm } from "./name-form.tsx";

export function EntryForm({ result, onDecline }: { result: Result; onDecline(): void }): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <NameForm
      owner={result.id}
      label={t("result.name")}
      fallback={t("result.anonymous")}
      initial={state.settings.name}
      submit={t("result.enter")}
      onName={(name) => actions.enterName(result, name)}
    >
      <Button icon="close" label={t("result.decline")} onClick={onDecline} />
    </NameForm>
  );
}
