// The player's circles, and the making of a new one.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { NameForm } from "../parts/name-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { Crowd } from "../versus/crowd.tsx";
import { Trouble, useAnswer, useAsking } from "./use-server.tsx";

export const FAMILY = [11, 0, 10, 3];

export function CirclesPage(): JSX.Element {
  const { actions, t } = useUi();
  const profile = useAnswer(({ api }) => api().profile());
  const making = useAsking<void>();
  const open = ({ id }: { id: string }): void => actions.open({ name: "circle", id });
  return (
    <Panel title={t("online.circles")} size="medium">
      <Crowd animals={FAMILY} />
      <p class="centred">{t("community.circlesLine")}</p>
      <Trouble refusal={profile.refusal} onRetry={profile.again} />
      {profile.answer?.circles.map((circle) => (
        <Button key={circle.id} look="tile" onClick={() => open(circle)}>
          <bdi>{circle.name}</bdi> <small>{t("community.members", { count: circle.size })}</small>
        </Button>
      ))}
      {profile.answer && (
        <fieldset>
          <legend>{t("community.newCircle")}</legend>
          <NameForm
            owner={`circle ${profile.answer.circles.length}`}
            label={t("community.circleName")}
            initial=""
            fallback={t("community.defaultCircle")}
            submit={t("community.create")}
            onName={(name) => void (making.busy || making.ask(({ createCircle }) => createCircle(name).then(open)))}
          />
        </fieldset>
      )}
      {making.refusal && <Trouble refusal={making.refusal} />}
    </Panel>
  );
}
