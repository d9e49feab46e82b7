// The leaderboards, best combos, recent games and totals.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { outcomeFor } from "../../model/placings.ts";
import type { Result } from "../../model/records.ts";
import { LEADERBOARDS, leaderboardOf } from "../../modes/index.ts";
import { standingAmong, topResults } from "../../progress/leaderboards.ts";
import { bestCombos, totalsOf } from "../../progress/totals.ts";
import { useUi } from "../context.ts";
import { markedScore, preciseTime } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { DataButtons } from "../parts/data-buttons.tsx";
import { EntryForm } from "../parts/entry-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { Totals } from "../parts/totals.tsx";
import { leaderboardTitle, resultTitle } from "../titles.ts";

const SHORT_LIST = 5;

type ListProps = {
  title: string;
  results: readonly Result[];
  figure(result: Result): string;
  named?: boolean;
  recent?: boolean;
};

function List({ title, results, figure, named, recent }: ListProps): JSX.Element {
  const { state, actions, t } = useUi();
  const [entering, setEntering] = useState<string | null>(null);
  const mayEnter = (result: Result): boolean =>
    recent === true &&
    result.name === null &&
    standingAmong(state.library.results, result, leaderboardOf(result))?.qualifies === true;
  const entrant = results.find((result) => result.id === entering && mayEnter(result));
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {results.length === 0 && <p class="faint">{t("records.none")}</p>}
      <ol class={`ranking ${named ? "" : "plain"}`}>
        {results.map((result) => (
          <li key={result.id} title={new Date(result.at).toLocaleString(state.language)}>
            <bdi>{named ? result.name : resultTitle(t, result)}</bdi>
            <b>{figure(result)}</b>
            {mayEnter(result) && (
              <Button icon="trophy" label={t("records.enter")} onClick={() => setEntering(result.id)} />
            )}
            {state.library.replayIds.includes(result.id) && (
              <Button icon="play" label={t("replay.watch")} onClick={() => actions.watch(result.id)} />
            )}
          </li>
        ))}
      </ol>
      {entrant && <EntryForm key={entrant.id} result={entrant} onDecline={() => setEntering(null)} />}
    </section>
  );
}

export function RecordsPage(): JSX.Element {
  const { state, t } = useUi();
  const { results } = state.library;
  const [chosenId, setChosenId] = useState(state.game?.info.leaderboard?.id ?? state.settings.lastLevel);
  const leaderboard = LEADERBOARDS.find(({ id }) => id === chosenId) ?? LEADERBOARDS[0];
  const totals = totalsOf(results);
  const time = (result: Result): string =>
    result.won
      ? preciseTime(result.rankedMs)
      : result.versus && outcomeFor(result.versus.placings, 0) === "drawn"
        ? t("versus.outcomes.drawn")
        : t("records.lost");
  return (
    <Panel title={t("records.title")} size="wide">
      <Choices
        legend={t("records.leaderboard")}
        options={LEADERBOARDS}
        value={leaderboard}
        show={(option) => leaderboardTitle(t, option)}
        onChoose={({ id }) => setChosenId(id)}
      />
      <div class="columns">
        {leaderboard.rankings.map((by) => (
          <List
            key={by}
            named
            title={t(`records.by.${by}`)}
            results={topResults(results, leaderboard, by)}
            figure={by === "time" ? time : markedScore}
          />
        ))}
        <List
          title={t("records.combos")}
          results={bestCombos(results, SHORT_LIST)}
          figure={({ bestCombo, relaxed }) => `×${markedScore({ score: bestCombo, relaxed })}`}
        />
        <List recent title={t("records.recent")} results={results.slice(0, SHORT_LIST)} figure={time} />
      </div>
      <Totals
        figures={(["games", "wins", "pairs", "playedMs"] as const).map((total) => [
          t(`records.totals.${total}`),
          total === "playedMs" ? Math.round(totals[total] / 60_000) : totals[total],
        ])}
      />
      {results.some((result) => result.relaxed) && <p class="faint">◇ {t("hud.relaxed")}</p>}
      <DataButtons />
    </Panel>
  );
}
