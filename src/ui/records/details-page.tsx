// One old game: its figures, what it earned, and what can still be done with it.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import type { Replay } from "../../model/replay.ts";
import { leaderboardOf } from "../../modes/index.ts";
import { gradeFor } from "../../progress/grades.ts";
import { lanternsOf } from "../../progress/lanterns.ts";
import { dailyParMs } from "../../progress/medals.ts";
import { standingAmong } from "../../progress/standing.ts";
import { clockTime, decimalText, markedScore, preciseTime } from "../../words/figures.ts";
import { resultTitle } from "../../words/titles.ts";
import type { Translate } from "../../words/translate.ts";
import { EarnedSeals } from "../album/earned-seals.tsx";
import { PostBox } from "../community/post-box.tsx";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { Stars } from "../parts/stars.tsx";
import { Totals } from "../parts/totals.tsx";
import { AskingButton } from "./asking-button.tsx";
import { matchText } from "./outcome-text.ts";
import { useStored } from "./use-stored.ts";

function verdictOf(t: Translate, result: Result): string {
  const { versus, won } = result;
  if (versus) return matchText(t, versus) ?? t(`versus.outcomes.${won ? "won" : "lost"}`);
  if (leaderboardOf(result)?.rankings[0] === "score") return t("campaign.runOver");
  return won ? t("result.won") : t("result.over");
}

/** Only the replay knows the board, and so its par. */
function gradeText(
  t: Translate,
  { won, challenge, versus, riddle, playedMs }: Result,
  { setup }: Replay,
): string | false {
  const graded = won && !challenge && !versus && !riddle && !setup.rules.winsAtTimeOut;
  return graded && t("records.grade", { grade: t(`grades.names.${gradeFor(setup, playedMs)}`) });
}

function notesOf(t: Translate, result: Result, highlights: readonly Result[]): string[] {
  const { date, late, timeOut, pairsLeft, relaxed, rankedMs, playedMs, unlisted } = result;
  const places = standingAmong(highlights, result, leaderboardOf(result))?.places ?? [];
  const penalty = Math.round((rankedMs - playedMs) / 1000);
  const notes = [
    ...places.map(({ ranking, place }) => place && t(`result.place.${ranking}`, { place })),
    date && t("daily.par", { time: clockTime(dailyParMs(date)) }),
    late && t("daily.late"),
    penalty > 0 && t("result.penalty", { seconds: penalty }),
    pairsLeft && t("hud.pairsLeft", { count: pairsLeft }),
    timeOut && t("records.inOvertime"),
    relaxed && `◇ ${t("hud.relaxed")}`,
    unlisted && t("records.unlisted"),
  ];
  return notes.filter((note): note is string => Boolean(note));
}

export function DetailsPage({ result }: { result: Result }): JSX.Element {
  const { state, actions, t } = useUi();
  const { summary, replayIds } = state.library;
  const { id, challenge } = result;
  const replay = useStored(replayIds.includes(id) ? (records) => records.replay(id) : null);
  async function unlist(): Promise<void> {
    if (await (await actions.records())?.unlist((stored) => stored.id === id)) actions.back();
  }
  const watch = replayIds.includes(id) && (
    <Button look="tile" icon="play" onClick={() => actions.watch(id)}>
      {t("replay.watch")}
    </Button>
  );
  return (
    <Panel title={resultTitle(t, result)} size="medium" class="details" foot={watch}>
      <div class="details-head">
        {replay && <ShapePicture rows={replay.setup.board.replace(/\w/g, "?").split("\n")} />}
        <p>
          <b>{(replay && gradeText(t, result, replay)) || verdictOf(t, result)}</b>
          {result.name !== null && <bdi>{result.name}</bdi>}
          <small>{new Date(result.at).toLocaleString(state.language, { dateStyle: "long", timeStyle: "short" })}</small>
        </p>
        {challenge && <Stars count={challenge.stars} />}
      </div>
      <EarnedSeals resultId={id} label={t("album.earned")} />
      <Totals
        figures={[
          [t("hud.time"), preciseTime(t.language, result.rankedMs)],
          [t("hud.score"), markedScore(result)],
          [t("result.bestCombo"), `×${result.bestCombo}`],
        ]}
      />
      <Totals
        figures={[
          [t("records.totals.pairs"), result.pairs],
          [
            t("records.perPair"),
            result.pairs > 0 ? decimalText(state.language, result.playedMs / 1000 / result.pairs) : "—",
          ],
          [t("records.lanterns"), lanternsOf(result)],
        ]}
      />
      <p class="centred faint">{notesOf(t, result, summary.highlights).join(" · ")}</p>
      {replay && <PostBox result={result} request={replay.setup.request} />}
      {!result.unlisted && (
        <AskingButton
          name={t("records.unlistOne")}
          question={t("records.unlistOneQuestion")}
          answer={t("records.unlistAnswer")}
          act={unlist}
        />
      )}
    </Panel>
  );
}
