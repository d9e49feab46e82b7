// The player as the server knows them: name, rank and data.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Profile } from "../../net/api.ts";
import { nameText } from "../../words/player-name.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { NameForm } from "../parts/name-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { NamePortrait } from "./entries.tsx";
import { AutomaticPosting } from "./post-box.tsx";
import { RatingCard } from "./rating.tsx";
import { type Asking, Trouble, useAnswer } from "./use-server.tsx";

function Deletion({ ask }: Pick<Asking<Profile>, "ask">): JSX.Element {
  const { t } = useUi();
  const [step, setStep] = useState<"offered" | "asked" | "done">("offered");
  function confirm(): void {
    ask(async ({ deleteEverything, api }) => {
      await deleteEverything();
      setStep("done");
      return api().profile();
    });
  }
  if (step === "done") return <p role="status">{t("community.deleted")}</p>;
  if (step === "offered") return <Button onClick={() => setStep("asked")}>{t("community.delete")}</Button>;
  return (
    <div class="aside">
      <p role="status">{t("community.deleteQuestion")}</p>
      <div class="row">
        <Button onClick={() => setStep("offered")}>{t("community.cancel")}</Button>
        <Button onClick={confirm}>{t("community.deleteForGood")}</Button>
      </div>
    </div>
  );
}

export function ProfilePage(): JSX.Element {
  const { state, t } = useUi();
  const { answer: profile, refusal, ask, again } = useAnswer(({ api }) => api().profile());
  return (
    <Panel title={t("online.profile")} size="medium">
      {profile && (
        <>
          <div class="own-name">
            <NamePortrait name={profile.name} own />
            <b aria-live="polite">
              <bdi>{nameText(t, profile.name)}</bdi>
            </b>
          </div>
          <NameForm
            owner="profile"
            label={t("result.name")}
            initial={state.settings.name}
            fallback=""
            submit={t("community.saveName")}
            onName={(name) => ask(({ rename }) => rename(name))}
          />
        </>
      )}
      <Trouble refusal={refusal} onRetry={again} />
      {profile && (
        <>
          <div class="aside">
            <RatingCard points={profile.points} />
          </div>
          <AutomaticPosting />
          <p class="faint">{t("community.dataLine")}</p>
          <Deletion ask={ask} />
        </>
      )}
    </Panel>
  );
}
