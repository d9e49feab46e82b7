// The ways into a room, and the wait for it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CODE_LENGTH, readCode } from "../../net/codes.ts";
import { HEALTH_PATH } from "../../net/door.ts";
import { hasServer, serverAddress } from "../../net/server-address.ts";
import { RatingCard } from "../community/rating.tsx";
import { useAnswer } from "../community/use-server.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { Crowd } from "../versus/crowd.tsx";
import { PENCIL_ICON } from "./icons.tsx";

/** The animals that stand for each way in. */
const FRIENDS = [1, 0, 3];
const STRANGERS = [2, 8, 9, 5, 6];

export function CodeForm(): JSX.Element {
  const { actions, t } = useUi();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    const code = readCode(typed);
    setRefused(code === null);
    if (code) actions.enterRoom(code);
  }

  return (
    <form class="row name-form code-form" onSubmit={join}>
      <h3 class="whole-row">{t("room.haveCode")}</h3>
      <input
        aria-label={t("room.code")}
        placeholder={t("room.code")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button>{t("room.join")}</Button>
      {refused && (
        <p class="whole-row" role="alert">
          {t("room.badCode", { length: CODE_LENGTH })}
        </p>
      )}
    </form>
  );
}

/** A static host may answer any path with a page of its own, so only the server's own answer counts. */
function serverAnswers(): Promise<boolean> {
  return fetch(new URL(HEALTH_PATH, serverAddress()))
    .then((response) => response.json())
    .then(({ ok }) => ok === true)
    .catch(() => false);
}

/** The choices stay even where no server has answered, since one may have started since. */
export function OnlinePage(): JSX.Element {
  const { actions, t } = useUi();
  const [answered, setAnswered] = useState(true);
  useLayoutEffect(() => void serverAnswers().then(setAnswered), []);
  const profile = useAnswer(({ api }) => api().profile()).answer;
  return (
    <Panel title={t("online.play")} size="medium">
      {!answered && <p role="alert">{t("room.noAnswer")}</p>}
      <div class="pairs ways-in">
        <Button look="primary" preselected onClick={() => actions.enterRoom("new")}>
          <Crowd animals={FRIENDS} />
          {t("room.new")} <small>{t("room.newLine")}</small>
        </Button>
        <Button look="tile" onClick={() => actions.enterRoom("quick")}>
          <Crowd animals={STRANGERS} />
          {t("room.quick")} <small>{t("room.quickLine")}</small>
        </Button>
      </div>
      <CodeForm />
      {hasServer() && (
        <div class="aside">
          <RatingCard points={profile?.points ?? null} />
          <div class="row">
            <Button icon="trophy" onClick={() => actions.open({ name: "leaderboards" })}>
              {t("online.leaderboards")}
            </Button>
            <Button icon="people" onClick={() => actions.open({ name: "circles" })}>
              {t("online.circles")}
            </Button>
            <Button icon={PENCIL_ICON} onClick={() => actions.open({ name: "profile" })}>
              {t("online.profile")}
            </Button>
          </div>
        </div>
      )}
    </Panel>
  );
}

export function ConnectingPage(): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("room.connecting")} class="connecting" noBack>
      <Crowd animals={FRIENDS} />
      <Button preselected onClick={actions.mainMenu}>
        {t("room.cancel")}
      </Button>
    </Panel>
  );
}
