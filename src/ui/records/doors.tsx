// The top of Records: the ways into the album of seals, the Daily's calendar and the list of all games.
import type { JSX } from "preact";
import { dailyStreak } from "../../progress/daily.ts";
import { SealPrint, useSeals } from "../album/seal-print.tsx";
import { useUi } from "../context.ts";
import { Icon, PathIcon } from "../parts/icon.tsx";

const SEALS_SHOWN = 3;

export function Doors(): JSX.Element {
  const { state, actions, t } = useUi();
  const { wonDates } = state.library.summary;
  const seals = useSeals();
  const latest = [...seals].sort((first, second) => (second.earned?.at ?? -1) - (first.earned?.at ?? -1));
  const days = dailyStreak(wonDates, state.today);
  return (
    <div class="doors">
      <button type="button" class="paper" onClick={() => actions.open({ name: "album" })}>
        {latest.slice(0, SEALS_SHOWN).map(({ name, earned }) => (
          <SealPrint key={name} name={name} blank={!earned} />
        ))}
        <span>
          <b>{t("album.title")}</b>{" "}
          <small>
            {seals.filter(({ earned }) => earned).length} / {seals.length}
          </small>
        </span>
      </button>
      <button type="button" class="glass" onClick={() => actions.open({ name: "calendar" })}>
        <Icon name="calendar" />
        <span>
          <b>{t("daily.calendar")}</b> <small>{days ? t("modes.daily.streak", { days }) : t("modes.daily.name")}</small>
        </span>
      </button>
      <button type="button" class="glass" onClick={() => actions.open({ name: "history" })}>
        <PathIcon path="M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11" />
        <b>{t("records.history")}</b>
      </button>
    </div>
  );
}
