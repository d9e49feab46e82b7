// A game as a replay link, a file, or a board to try.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../model/replay.ts";
import { queryFor } from "../../modes/links.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Panel } from "../parts/panel.tsx";

function LinkField({ name, link }: { name: string; link: string }): JSX.Element {
  const { t } = useUi();
  return (
    <fieldset>
      <legend>{name}</legend>
      <div class="row name-form">
        <input readOnly aria-label={name} value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton text={link} label={t("replay.copy")} />
      </div>
    </fieldset>
  );
}

export function SharePage({ replay }: { replay: Replay }): JSX.Element {
  const { actions, t } = useUi();
  const [link, setLink] = useState<string | null>();
  useEffect(() => void actions.linkToReplay(replay).then(setLink), [replay]);
  return (
    <Panel title={t("replay.share")} size="medium">
      {link && <LinkField name={t("replay.replayLink")} link={link} />}
      {link === null && <p>{t("replay.tooLong")}</p>}
      <LinkField name={t("replay.boardLink")} link={actions.linkTo(queryFor(replay.setup.request))} />
      <Button look="tile" onClick={() => actions.saveReplay(replay)}>
        {t("replay.saveFile")}
      </Button>
    </Panel>
  );
}
