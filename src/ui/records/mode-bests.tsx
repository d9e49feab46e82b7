// The player's best in each mode, and at each difficulty of one that has several.
import type { JSX } from "preact";
import { RIDDLES } from "../../content/riddles.ts";
import type { Result } from "../../model/records.ts";
import { MODES } from "../../modes/index.ts";
import { longestStreak } from "../../progress/calendar.ts";
import { beatenRanks } from "../../progress/ladder.ts";
import { ranked } from "../../progress/leaderboards.ts";
import { modeBests } from "../../progress/summary.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import { leaderboardTitle, modeTitle } from "../../words/titles.ts";
import { type Ui, useUi } from "../context.ts";

/** `result` is the game that set the figure, where a single one did. */
type Best = Readonly<{ title: string; figure?: string; result?: Result }>;

/** A mode that is played for progress shows that, and not the score of its best game. */
function progressFigure({ state: { library }, t }: Ui, { challenge, riddle, versus }: Result): string | undefined {
  const { highlights, solvedRiddles } = library.summary;
  if (challenge) return `★ ${library.campaign.reduce((sum, { stars }) => sum + stars, 0)}`;
  if (riddle) return `${solvedRiddles.length} / ${RIDDLES.length}`;
  const rank = versus && beatenRanks(highlights).at(-1);
  return rank && t("versus.rank", { rank });
}

function bestsOf(ui: Ui): Best[] {
  const { state, t } = ui;
  const { summary } = state.library;
  const { highlights, wonDates } = summary;
  const bestGames = modeBests(highlights);
  const ofGame = (title: string, result: Result | undefined, timed: boolean): Best => ({
    title,
    result,
    figure: result && (timed ? preciseTime(t.language, result.rankedMs) : markedScore(result)),
  });
  return MODES.flatMap(({ name, card, leaderboards }) => {
    const title = modeTitle(t, name);
    if (leaderboards) {
      return leaderboards.map((board) => {
        const [ranking] = board.rankings;
        const full = board.difficulty ? `${title} · ${leaderboardTitle(t, board)}` : title;
        return ofGame(full, ranked(highlights, board, ranking).at(0), ranking === "time");
      });
    }
    if (card.badge?.(summary, state.today).streak !== undefined) {
      const days = longestStreak(wonDates);
      return { title, figure: days > 0 ? t("records.daysInARow", { days }) : undefined };
    }
    const anyWin = highlights.find(({ mode, won }) => won && mode === name);
    const figure = anyWin && progressFigure(ui, anyWin);
    return figure ? { title, figure } : ofGame(title, bestGames.get(name), false);
  });
}

export function ModeBests(): JSX.Element {
  const ui = useUi();
  const { actions, t } = ui;
  return (
    <section aria-labelledby="mode-bests">
      <h3 id="mode-bests">{t("records.bests")}</h3>
      <div class="mode-bests">
        {bestsOf(ui).map(({ title, figure, result }) => {
          const content = (
            <>
              <b>{figure ?? "—"}</b> <small>{title}</small>
            </>
          );
          return result ? (
            <button key={title} type="button" onClick={() => actions.open({ name: "details", result })}>
              {content}
            </button>
          ) : (
            <p key={title}>{content}</p>
          );
        })}
      </div>
    </section>
  );
}
