// One month of the Daily's calendar. A day shows its medal or, until it is won, the shape of its board.
import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { dailyPlan } from "../../modes/descriptors/daily.ts";
import { datesOf, monthAfter } from "../../progress/calendar.ts";
import { dailyResult } from "../../progress/daily.ts";
import { medalFor } from "../../progress/medals.ts";
import { dateText } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { MonthHead } from "../parts/month-head.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { MedalPicture } from "./medal.tsx";

/** A month that begins on a Monday, for the names of the weekdays. */
const WEEKDAYS = datesOf("2024-01").slice(0, 7);

type DayProps = { date: string; first: Result | undefined; chosen: boolean; onChoose(date: string): void };

function Day({ date, first, chosen, onChoose }: DayProps): JSX.Element {
  const { state, t } = useUi();
  const day = Number(date.slice(8));
  const medal = first && medalFor(date, first);
  const column = { gridColumn: ((new Date(date).getUTCDay() + 6) % 7) + 1 };
  if (date > state.today) {
    return (
      <span class="day" style={column} aria-hidden="true">
        <small>{day}</small>
      </span>
    );
  }
  const name = dateText(state.language, date, { month: "long", day: "numeric" });
  return (
    <button
      type="button"
      class={`day ${first && !first.late ? "on-time" : ""}`}
      style={column}
      aria-label={[name, medal && t(`daily.medals.${medal}`), first?.late && t("daily.late")]
        .filter(Boolean)
        .join(", ")}
      aria-current={date === state.today ? "date" : undefined}
      aria-pressed={chosen}
      onClick={() => onChoose(date)}
    >
      <small>{day}</small>
      {medal ? <MedalPicture medal={medal} /> : <ShapePicture rows={dailyPlan(date).shape.split("\n")} />}
    </button>
  );
}

type Props = { chosen: string; results: readonly Result[]; onChoose(date: string): void };

/** Shows the month of the chosen date. */
export function Month({ chosen, results, onChoose }: Props): JSX.Element {
  const { state } = useUi();
  const month = chosen.slice(0, 7);
  const inMonth = results.filter(({ date }) => date?.startsWith(month));
  function turn(months: number): void {
    const next = monthAfter(month, months);
    onChoose(next < state.today.slice(0, 7) ? `${next}-01` : state.today);
  }
  return (
    <div class="month">
      <MonthHead
        name={dateText(state.language, chosen, { year: "numeric", month: "long" })}
        onEarlier={() => turn(-1)}
        onLater={!state.today.startsWith(month) && (() => turn(1))}
      />
      <div class="days">
        {WEEKDAYS.map((date) => (
          <small key={date} aria-hidden="true">
            {dateText(state.language, date, { weekday: "narrow" })}
          </small>
        ))}
        {datesOf(month).map((date) => (
          <Day key={date} date={date} first={dailyResult(inMonth, date)} chosen={date === chosen} onChoose={onChoose} />
        ))}
      </div>
    </div>
  );
}
