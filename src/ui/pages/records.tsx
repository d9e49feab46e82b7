// The leaderboards, best combos, recent games and totals.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../content/modes.ts";
import { bestCombos, leaderboard, totalsOf } from "../../content/standings.ts";
import type { Level } from "../../model/game.ts";
import type { Result } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { gameTitle, markedScore, preciseTime } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataButtons } from "./settings.tsx";

const SHORT_LIST = 5;

type ListProps = { title: string; results: readonly Result[]; figure(result: Result): string; named?: boolean };

function List({ title, results, figure, named }: ListProps): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {results.length === 0 && <p class="faint">{t.records.none}</p>}
      <ol class={`ranking ${named ? "" : "plain"}`}>
        {results.map((result) => (
          <li key={result.id} title={new Date(result.at).toLocaleString(state.language)}>
            <bdi>{named ? result.name : gameTitle(t, result)}</bdi>
            <b>{figure(result)}</b>
            {state.library.replayIds.includes(result.id) && (
              <Button icon="play" label={t.replay.watch} onClick={() => actions.watch(result.id)} />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function RecordsPage(): JSX.Element {
  const { state, t } = useUi();
  const { results } = state.library;
  const request = state.game?.setup.request;
  const [level, setLevel] = useState<Level>(request?.mode === "classic" ? request.level : state.settings.lastLevel);
  const totals = totalsOf(results);
  const time = (result: Result): string => (result.won ? preciseTime(result.rankedMs) : t.records.lost);
  return (
    <Panel title={t.records.title} size="wide">
      <Choices<Level>
        legend={t.records.leaderboard}
        options={LEVEL_NAMES}
        value={level}
        show={(name) => t.levels[name]}
        onChoose={setLevel}
      />
      <div class="columns">
        <List named title={t.records.by.time} results={leaderboard(results, level, "time")} figure={time} />
        <List named title={t.records.by.score} results={leaderboard(results, level, "score")} figure={markedScore} />
        <List
          title={t.records.combos}
          results={bestCombos(results, SHORT_LIST)}
          figure={({ bestCombo, relaxed }) => `×${markedScore({ score: bestCombo, relaxed })}`}
        />
        <List title={t.records.recent} results={results.slice(0, SHORT_LIST)} figure={time} />
      </div>
      <dl class="figures totals">
        {(["games", "wins", "pairs", "playedMs"] as const).map((total) => (
          <div key={total}>
            <dt>{t.records.totals[total]}</dt>
            <dd>
              <b>{total === "playedMs" ? Math.round(totals[total] / 60_000) : totals[total]}</b>
            </dd>
          </div>
        ))}
      </dl>
      {results.some((result) => result.relaxed) && <p class="faint">◇ {t.hud.relaxed}</p>}
      <DataButtons />
    </Panel>
  );
}
