// A game as a card to send, a board to try, a replay link or a file. A replay that is being watched has no card.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../model/replay.ts";
import { queryFor } from "../../modes/links.ts";
import { ShortenableLink } from "../community/short-link.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { ResultCard } from "./result-card.tsx";
import "./share.css";

function ReplaySharing({ replay }: { replay: Replay }): JSX.Element {
  const { actions, t } = useUi();
  const [link, setLink] = useState<string | null>();
  useEffect(() => void actions.linkToReplay(replay).then(setLink), [replay]);
  return (
    <>
      {link && <ShortenableLink name={t("replay.replayLink")} link={link} />}
      {link === null && <p>{t("replay.tooLong")}</p>}
      <Button icon="download" onClick={() => actions.saveReplay(replay)}>
        {t("replay.saveFile")}
      </Button>
    </>
  );
}

export function SharePage({ replay }: { replay: Replay }): JSX.Element {
  const { state, actions, t } = useUi();
  const { game, library, pages } = state;
  const result = library.lastResult;
  if (game && result && pages.some((page) => "resultId" in page && page.resultId === result.id)) {
    return (
      <Panel title={t("replay.share")} size="wide">
        <ResultCard result={result} game={game}>
          <ReplaySharing replay={replay} />
        </ResultCard>
      </Panel>
    );
  }
  return (
    <Panel title={t("replay.share")} size="medium">
      <ShortenableLink name={t("replay.boardLink")} link={actions.linkTo(queryFor(replay.setup.request))} />
      <ReplaySharing replay={replay} />
    </Panel>
  );
}
