// Asks before everything that the browser keeps for the player is erased.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasServer } from "../../net/server-address.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { useStored } from "./use-stored.ts";

export function ErasePage(): JSX.Element {
  const { actions, t } = useUi();
  const [failed, setFailed] = useState(false);
  const knownOnline = useStored((records) => records.hasIdentity());
  async function erase(): Promise<void> {
    setFailed(!(await (await actions.records())?.eraseEverything()));
  }
  const foot = (
    <>
      <Button look="tile" preselected onClick={actions.back}>
        {t("records.keep")}
      </Button>
      <Button look="primary" onClick={() => void erase()}>
        {t("records.erase.answer")}
      </Button>
    </>
  );
  return (
    <Panel title={t("records.erase.question")} size="medium" foot={foot}>
      <p>{t("records.erase.line")}</p>
      <Button icon="download" onClick={actions.exportAll}>
        {t("records.erase.backupFirst")}
      </Button>
      {knownOnline && (
        <div class="aside suggestion">
          <p>{t("records.erase.online")}</p>
          {hasServer() && (
            <Button onClick={() => actions.open({ name: "profile" })}>{t("records.erase.onlineData")}</Button>
          )}
        </div>
      )}
      {failed && <p role="alert">{t("records.erase.failed")}</p>}
    </Panel>
  );
}
