// Records: a graph, the leaderboards, the bests of each mode, recent games and totals.

import type { JSX } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../model/records.ts";
import { LEADERBOARDS, leaderboardOf } from "../../modes/index.ts";
import { publicIdOf } from "../../modes/public-leaderboards.ts";
import { hasServer } from "../../net/server-address.ts";
import { topResults } from "../../progress/leaderboards.ts";
import { awaitingNames, standingAmong } from "../../progress/standing.ts";
import { bestCombos, recentGames } from "../../progress/summary.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import { leaderboardTitle, resultTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { DataButtons } from "../parts/data-buttons.tsx";
import { EntryForm } from "../parts/entry-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { Totals } from "../parts/totals.tsx";
import { AskingButton } from "./asking-button.tsx";
import { Doors } from "./doors.tsx";
import { ModeBests } from "./mode-bests.tsx";
import { outcomeText } from "./outcome-text.ts";
import { TrendGraph } from "./trend-graph.tsx";

type ListProps = {
  title: string;
  results: readonly Result[];
  figure(result: Result): string;
  /** A row is labelled by its game's title, unless it is `named` or `dated`. */
  named?: boolean;
  dated?: boolean;
  offersEntry?: boolean;
  /** The rows after this many are shown on request. */
  foldAfter?: number;
};

function List({ title, results, figure, named, dated, offersEntry, foldAfter }: ListProps): JSX.Element {
  const { state, actions, t } = useUi();
  const [entering, setEntering] = useState<string | null>(null);
  const mayEnter = (result: Result): boolean =>
    offersEntry === true &&
    result.name === null &&
    standingAmong(state.library.summary.highlights, result, leaderboardOf(result))?.qualifies === true;
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded ? results : results.slice(0, foldAfter);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {results.length === 0 && <p class="faint">{t("records.none")}</p>}
      <ol class={`ranking ${named ? "" : "plain"}`}>
        {shown.map((result) => (
          <Fragment key={result.id}>
            <li title={new Date(result.at).toLocaleString(state.language)}>
              <button type="button" class="game-row" onClick={() => actions.open({ name: "details", result })}>
                <bdi>
                  {named
                    ? result.name
                    : dated
                      ? new Date(result.at).toLocaleDateString(state.language)
                      : resultTitle(t, result)}
                </bdi>
                <b>{figure(result)}</b>
              </button>
              {mayEnter(result) && (
                <Button icon="trophy" label={t("records.enter")} onClick={() => setEntering(result.id)} />
              )}
              {state.library.replayIds.includes(result.id) && (
                <Button icon="play" label={t("replay.watch")} onClick={() => actions.watch(result.id)} />
              )}
            </li>
            {entering === result.id && mayEnter(result) && (
              <li class="entry">
                <EntryForm result={result} onDecline={() => setEntering(null)} />
              </li>
            )}
          </Fragment>
        ))}
      </ol>
      {shown.length < results.length && (
        <Button onClick={() => setUnfolded(true)}>{t("records.showAll", { count: results.length })}</Button>
      )}
    </section>
  );
}

export function RecordsPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { highlights: results, totals } = state.library.summary;
  const [chosenId, setChosenId] = useState(state.game?.info.leaderboard?.id ?? state.settings.lastLevel);
  const leaderboard = LEADERBOARDS.find(({ id }) => id === chosenId) ?? LEADERBOARDS[0];
  const recent = recentGames(results);
  const awaiting = awaitingNames(results, leaderboard).filter((result) => !recent.includes(result));
  const figures = { time: ({ rankedMs }: Result): string => preciseTime(t.language, rankedMs), score: markedScore };
  return (
    <Panel title={t("records.title")} size="wide">
      <Doors />
      <Choices
        legend={t("records.leaderboard")}
        options={LEADERBOARDS}
        value={leaderboard}
        show={(option) => leaderboardTitle(t, option)}
        onChoose={({ id }) => setChosenId(id)}
      />
      <TrendGraph leaderboard={leaderboard} />
      {hasServer() && !leaderboard.local && (
        <Button
          icon="people"
          onClick={() => actions.open({ name: "leaderboards", leaderboard: publicIdOf(leaderboard) })}
        >
          {t("online.everybodys")}
        </Button>
      )}
      <div class="columns">
        {leaderboard.rankings.map((by) => (
          <List
            key={by}
            named
            title={t(`records.by.${by}`)}
            results={topResults(results, leaderboard, by)}
            figure={figures[by]}
          />
        ))}
      </div>
      <ModeBests />
      <div class="columns">
        <List
          title={t("records.combos")}
          results={bestCombos(results)}
          figure={({ bestCombo, relaxed }) => `×${markedScore({ score: bestCombo, relaxed })}`}
        />
        <List
          offersEntry
          title={t("records.recent")}
          results={recent}
          figure={(result) => outcomeText(t, result, results)}
        />
        {awaiting.length > 0 && (
          <List
            offersEntry
            dated
            foldAfter={3}
            title={t("records.awaiting")}
            results={awaiting}
            figure={(result) => leaderboard.rankings.map((by) => figures[by](result)).join(" · ")}
          />
        )}
      </div>
      <Totals
        figures={(["games", "wins", "pairs", "playedMs"] as const).map((total) => [
          t(`records.totals.${total}`),
          total === "playedMs" ? Math.round(totals[total] / 60_000) : totals[total],
        ])}
      />
      {totals.relaxed > 0 && <p class="faint">◇ {t("hud.relaxed")}</p>}
      <DataButtons />
      <div class="row">
        {recent.length > 0 && (
          <AskingButton
            name={t("records.unlistAll")}
            question={t("records.unlistAllQuestion")}
            answer={t("records.unlistAnswer")}
            act={async () => (await actions.records())?.unlist(() => true)}
          />
        )}
        <Button onClick={() => actions.open({ name: "erase" })}>{t("records.erase.name")}</Button>
      </div>
    </Panel>
  );
}
