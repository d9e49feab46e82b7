// On the result of a Daily: the day's medal, the streak, and the day's result to copy.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { linkQuery } from "../../modes/address-text.ts";
import { dailyResult, dailyStreak } from "../../progress/daily.ts";
import type { Medal } from "../../progress/medals.ts";
import { dailyParMs, medalFor } from "../../progress/medals.ts";
import { clockTime, markedScore, preciseTime } from "../../words/figures.ts";
import { type Ui, useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { useStored } from "../records/use-stored.ts";
import { MedalPicture } from "./medal.tsx";

const MEDAL_EMOJI: Readonly<Record<Medal, string>> = { bronze: "🥉", silver: "🥈", gold: "🥇", jade: "💎" };

function streakText({ state, t }: Ui, date: string, { late }: Result): string {
  return late ? t("daily.late") : t("modes.daily.streak", { days: dailyStreak(state.library.summary.wonDates, date) });
}

/** The date is in ISO form, so that players of any language can tell that they have played the same board. */
function sharedText(ui: Ui, date: string, first: Result): string {
  const { state, actions, t } = ui;
  return t("modes.daily.sharedResult", {
    date,
    time: `${preciseTime(t.language, first.rankedMs)} ${MEDAL_EMOJI[medalFor(date, first)]}`,
    score: markedScore(first),
    combo: first.bestCombo,
    streak: streakText(ui, date, first),
    link: actions.linkTo(linkQuery({ mode: "daily", ...(date !== state.today && { date }) })),
  });
}

export function DayResult({ result, date }: { result: Result; date: string }): JSX.Element | null {
  const ui = useUi();
  const { state, actions, t } = ui;
  // The summary has the first wins of the latest days only.
  const stored = useStored(result.late ? (records) => records.results((game) => game.date === date) : null);
  const first = dailyResult(result.late ? (stored ?? []) : state.library.summary.highlights, date);
  if (!first) return null;
  const medal = medalFor(date, first);
  return (
    <div class="aside suggestion day-result" data-medal={medal}>
      <div>
        <MedalPicture medal={medal} />
        <p>
          <b>{t(`daily.medals.${medal}`)}</b>
          {t("daily.par", { time: clockTime(dailyParMs(date)) })} · {streakText(ui, date, first)}
        </p>
      </div>
      {first.id !== result.id && (
        <p class="whole-row">{t("daily.firstStands", { time: preciseTime(t.language, first.rankedMs) })}</p>
      )}
      <CopyButton text={sharedText(ui, date, first)} label={t("modes.daily.copyResult")} />
      <Button icon="calendar" label={t("daily.calendar")} onClick={() => actions.open({ name: "calendar", date })} />
    </div>
  );
}
