// A game as a replay link, a file, or a board to try.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../model/replay.ts";
import { queryFor } from "../../modes/links.ts";
import { ShortenableLink } from "../community/short-link.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";

export function SharePage({ replay }: { replay: Replay }): JSX.Element {
  const { actions, t } = useUi();
  const [link, setLink] = useState<string | null>();
  useEffect(() => void actions.linkToReplay(replay).then(setLink), [replay]);
  return (
    <Panel title={t("replay.share")} size="medium">
      {link && <ShortenableLink name={t("replay.replayLink")} link={link} />}
      {link === null && <p>{t("replay.tooLong")}</p>}
      <ShortenableLink name={t("replay.boardLink")} link={actions.linkTo(queryFor(replay.setup.request))} />
      <Button look="tile" onClick={() => actions.saveReplay(replay)}>
        {t("replay.saveFile")}
      </Button>
    </Panel>
  );
}
