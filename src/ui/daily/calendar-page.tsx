// The Daily's calendar: the streak, a month of medals, and the chosen day's board to play.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { dailyPlan, dailyRequest } from "../../modes/descriptors/daily.ts";
import { longestStreak } from "../../progress/calendar.ts";
import { dailyResult, dailyStreak } from "../../progress/daily.ts";
import { MEDALS, medalFor, medalLimitsMs } from "../../progress/medals.ts";
import { clockTime, dateText, preciseTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { startOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { Totals } from "../parts/totals.tsx";
import { useStored } from "../records/use-stored.ts";
import { useRetainedState } from "../use-retained-state.ts";
import { MedalPicture } from "./medal.tsx";
import { Month } from "./month.tsx";
import "./calendar.css";

function MedalLimits({ date, first }: { date: string; first: Result | undefined }): JSX.Element {
  const { t } = useUi();
  const limitsMs = medalLimitsMs(date);
  return (
    <ul class="medal-limits">
      {MEDALS.map((medal, index) => (
        <li key={medal} aria-current={first && medal === medalFor(date, first)}>
          <MedalPicture medal={medal} />
          <span class="visually-hidden">{t(`daily.medals.${medal}`)}</span>
          <b>{index === 0 ? t("daily.anyTime") : clockTime(limitsMs[index - 1])}</b>
          {medal === "gold" && <small>{t("daily.parMark")}</small>}
        </li>
      ))}
    </ul>
  );
}

function ChosenDay({ date, first }: { date: string; first: Result | undefined }): JSX.Element {
  const { state, actions, t } = useUi();
  const { shape, shift } = dailyPlan(date);
  return (
    <section class="chosen-day aside" aria-labelledby="chosen-day">
      <ShapePicture rows={shape.split("\n")} />
      <div>
        <h3 id="chosen-day">{dateText(state.language, date, { weekday: "long", month: "long", day: "numeric" })}</h3>
        <p class="faint">{t(`shifts.${shift}`)}</p>
      </div>
      <MedalLimits date={date} first={first} />
      {first && (
        <Button onClick={() => actions.open({ name: "details", result: first })}>
          {t("daily.yourResult", { time: preciseTime(t.language, first.rankedMs) })}
        </Button>
      )}
    </section>
  );
}

export function CalendarPage({ date: opened }: { date?: string }): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { highlights, wonDates } = state.library.summary;
  const [date, setDate] = useRetainedState("calendar", `${opened} ${state.today}`, opened ?? state.today);
  // The summary has the latest days, which are shown while the others are read.
  const results = useStored((records) => records.results((result) => result.won && result.date !== null)) ?? highlights;
  const first = dailyResult(results, date);
  const note = first ? t("daily.replayNote") : date < state.today && t("daily.pastNote");
  const foot = (
    <Button look="primary" preselected onClick={() => startOrAsk(ui, dailyRequest(date, actions.today()))}>
      {date === state.today ? t("daily.playToday") : t("daily.playDay")} {note && <small>{note}</small>}
    </Button>
  );
  return (
    <Panel title={t("modes.daily.name")} size="wide" class="calendar" foot={foot}>
      <Totals
        figures={[
          [t("daily.streak"), dailyStreak(wonDates, state.today)],
          [t("daily.longest"), longestStreak(wonDates)],
          [t("daily.medalCount"), new Set(results.flatMap((result) => (result.won && result.date) || [])).size],
        ]}
      />
      <Month chosen={date} results={results} onChoose={setDate} />
      <ChosenDay date={date} first={first} />
    </Panel>
  );
}
