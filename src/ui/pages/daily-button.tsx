// The Daily on the main menu: today's board at one press, with the streak, and the calendar beside it.
import type { JSX } from "preact";
import { daily } from "../../modes/descriptors/daily.ts";
import { dailyStreak } from "../../progress/daily.ts";
import { useUi } from "../context.ts";
import { requestFor, startOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";

export function DailyButton(): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { wonDates } = state.library.summary;
  const days = dailyStreak(wonDates, state.today);
  const status = wonDates.includes(state.today) ? t("daily.done") : t("daily.waiting");
  return (
    <div class="with-side-button">
      <Button look="tile" onClick={() => startOrAsk(ui, requestFor(ui, daily.name))}>
        {t("modes.daily.name")} <small>{days ? `${status} · ${t("modes.daily.streak", { days })}` : status}</small>
      </Button>
      <Button
        look="tile"
        icon="calendar"
        label={t("daily.calendar")}
        onClick={() => actions.open({ name: "calendar" })}
      />
    </div>
  );
}
