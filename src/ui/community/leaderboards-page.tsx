// The server's leaderboards: everybody's, and those of the player's circles.
import type { JSX } from "preact";
import type { Difficulty } from "../../model/game.ts";
import { dailyId, EVERY_DAILY, measureOf, publicIdOf, publicLeaderboards } from "../../modes/public-leaderboards.ts";
import { type CircleSummary, PERIODS, type Period } from "../../net/api.ts";
import { hasServer } from "../../net/server-address.ts";
import { leaderboardTitle, modeTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { startMode } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Panel } from "../parts/panel.tsx";
import { useRetainedState } from "../use-retained-state.ts";
import { Entries } from "./entries.tsx";
import { shareBeaten } from "./standing.ts";
import { Trouble, useAnswer } from "./use-server.tsx";

type Game = Readonly<{ id: string; modeName: string; difficulty?: Difficulty }>;

const DAILY: Game = { id: EVERY_DAILY, modeName: EVERY_DAILY };
const GAMES: readonly Game[] = [DAILY, ...publicLeaderboards().map((each) => ({ ...each, id: publicIdOf(each) }))];

type Choice = Readonly<{ game: Game; period: Period; circle: string | null }>;

type ChoosingProps = { choice: Choice; circles: readonly CircleSummary[]; onChange(choice: Choice): void };

function Choosing({ choice, circles, onChange }: ChoosingProps): JSX.Element {
  const { actions, t } = useUi();
  return (
    <div class="leaderboard-choices">
      <Choices
        class="games"
        legend={t("community.game")}
        options={GAMES}
        value={choice.game}
        show={(game) => (game === DAILY ? modeTitle(t, game.modeName) : leaderboardTitle(t, game))}
        onChoose={(game) => onChange({ ...choice, game })}
      />
      <Choices
        legend={t("community.period")}
        options={PERIODS}
        value={choice.period}
        show={(period) => t(`community.periods.${period}`)}
        onChoose={(period) => onChange({ ...choice, period })}
      />
      <div class="audience">
        <Choices
          legend={t("community.audience")}
          options={[null, ...circles.map(({ id }) => id)]}
          value={choice.circle}
          show={(circle) => <bdi>{circles.find(({ id }) => id === circle)?.name ?? t("community.everybody")}</bdi>}
          onChoose={(circle) => onChange({ ...choice, circle })}
        />
        <Button icon="people" onClick={() => actions.open({ name: "circles" })}>
          {t("online.circles")}
        </Button>
      </div>
    </div>
  );
}

/** A result opens it on its own `leaderboard`, and a circle's page on that `circle`. */
export function LeaderboardsPage({ leaderboard, circle }: { leaderboard?: string; circle?: string }): JSX.Element {
  const ui = useUi();
  const { state, t } = ui;
  const first = GAMES.find(({ id }) => id === leaderboard) ?? DAILY;
  const opening: Choice = { game: first, period: first === DAILY ? "day" : "all", circle: circle ?? null };
  const [chosen, choose] = useRetainedState("leaderboard", `${leaderboard} ${circle}`, opening);
  const profile = useAnswer(({ api }) => api().profile()).answer;
  // The player may have left the chosen circle on another page.
  const choice = profile?.circles.every(({ id }) => id !== chosen.circle) ? { ...chosen, circle: null } : chosen;
  const { game, period } = choice;
  const dayPosted = first === DAILY ? leaderboard : undefined;
  const id = game === DAILY && period === "day" ? (dayPosted ?? dailyId(state.today)) : game.id;
  const waiting = state.community?.waitingPosts() ?? 0;
  const { answer, refusal, busy, again } = useAnswer(
    async ({ api }) => ({ page: await api().leaderboard(id, period, choice.circle), measure: measureOf(id) }),
    `${id} ${period} ${choice.circle} ${waiting}`,
  );
  const shown = refusal ? undefined : answer;
  const own = shown?.page.own;
  const foot = (
    <>
      <p class="own-standing" role="status">
        {own && <b>{t("records.placeOf", { place: own.place, players: own.players })}</b>}{" "}
        {own && <small>{shareBeaten(t, own, measureOf(id))}</small>}
        {waiting > 0 && <small>{t("community.waitingPosts", { count: waiting })}</small>}
      </p>
      <Button
        look="primary"
        onClick={() => startMode(ui, game.modeName, game.difficulty && { lastLevel: game.difficulty })}
      >
        {t("community.play")}
      </Button>
    </>
  );
  if (!hasServer())
    return (
      <Panel title={t("online.leaderboards")}>
        <Trouble />
      </Panel>
    );
  return (
    <Panel title={t("online.leaderboards")} size="wide" class="leaderboards" foot={foot}>
      <Choosing choice={choice} circles={profile?.circles ?? []} onChange={choose} />
      <section aria-label={t("records.leaderboard")} aria-busy={busy}>
        <Trouble refusal={refusal} onRetry={again} />
        {shown?.page.players === 0 && <p class="empty-list">{t("community.empty")}</p>}
        {shown && shown.page.players > 0 && <Entries {...shown} />}
        {shown?.measure === "pace" && <p class="centred faint">{t("community.paceLine")}</p>}
      </section>
    </Panel>
  );
}
