// The ways into a room, and the wait for it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CODE_LENGTH, readCode } from "../../net/codes.ts";
import { serverAnswers } from "../../net/server-address.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { AnimalPortrait } from "../versus/portrait.tsx";

/** The animals that stand for each way in. */
const FRIENDS = [1, 0, 3];
const STRANGERS = [2, 8, 9, 5, 6];

function Crowd({ animals }: { animals: readonly number[] }): JSX.Element {
  return (
    <span class="crowd">
      {animals.map((animal, seat) => (
        <AnimalPortrait key={animal} animal={animal} seat={seat} />
      ))}
    </span>
  );
}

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

/** The choices stay even where no server has answered, since one may have started since. */
export function OnlinePage(): JSX.Element {
  const { actions, t } = useUi();
  const [answered, setAnswered] = useState(true);
  useEffect(() => void serverAnswers().then(setAnswered), []);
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
