// Every game on the lists, newest first, a month at a time.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { resultTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { MonthHead } from "../parts/month-head.tsx";
import { Panel } from "../parts/panel.tsx";
import { useRetainedState } from "../use-retained-state.ts";
import { outcomeText } from "./outcome-text.ts";
import { useStored } from "./use-stored.ts";

const GAMES_AT_ONCE = 30;

/** Counts months in local time. */
function monthOf({ at }: Result): number {
  const date = new Date(at);
  return 12 * date.getFullYear() + date.getMonth();
}

function Games({ results }: { results: readonly Result[] }): JSX.Element {
  const { state, actions, t } = useUi();
  const months = [...new Set(results.map(monthOf))];
  const [wanted, setMonth] = useRetainedState("historyMonth", results[0].id, months[0]);
  const index = Math.max(0, months.indexOf(wanted));
  const games = results.filter((result) => monthOf(result) === months[index]);
  const [shown, setShown] = useRetainedState("historyShown", results[0].id, GAMES_AT_ONCE);
  const when = new Intl.DateTimeFormat(state.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  function turn(step: number): void {
    setMonth(months[index + step]);
    setShown(GAMES_AT_ONCE);
  }
  return (
    <>
      <MonthHead
        name={new Date(games[0].at).toLocaleDateString(state.language, { year: "numeric", month: "long" })}
        onEarlier={index < months.length - 1 && (() => turn(1))}
        onLater={index > 0 && (() => turn(-1))}
      />
      <ol class="ranking plain">
        {games.slice(0, shown).map((result) => (
          <li key={result.id}>
            <button type="button" class="game-row" onClick={() => actions.open({ name: "details", result })}>
              <bdi>
                {resultTitle(t, result)} <small>{when.format(result.at)}</small>
              </bdi>
              <b>{outcomeText(t, result, state.library.summary.highlights)}</b>
            </button>
          </li>
        ))}
      </ol>
      {shown < games.length && <Button onClick={() => setShown(2 * shown)}>{t("records.showMore")}</Button>}
    </>
  );
}

export function HistoryPage(): JSX.Element {
  const { t } = useUi();
  const results = useStored((records) => records.results(({ unlisted }) => !unlisted));
  return (
    <Panel title={t("records.history")} size="medium" class="history">
      {results?.length ? (
        <Games results={results} />
      ) : (
        <p class="centred faint" role="status">
          {results ? t("records.none") : t("records.reading")}
        </p>
      )}
    </Panel>
  );
}
