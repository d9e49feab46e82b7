// On a result: the choice to post it to the server's leaderboard, and what has come of that.
import type { JSX } from "preact";
import type { GameRequest } from "../../model/game.ts";
import type { Result } from "../../model/records.ts";
import { measureOf, postingOf } from "../../modes/public-leaderboards.ts";
import type { Posted } from "../../net/api.ts";
import { hasServer } from "../../net/server-address.ts";
import { isOverEverywhere, repeatsDaily } from "../../progress/daily.ts";
import { nameText } from "../../words/player-name.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Switch } from "../parts/switch.tsx";
import { shareBeaten } from "./standing.ts";
import { useAsking } from "./use-server.tsx";

export function AutomaticPosting({ onSwitchedOn }: { onSwitchedOn?(): void }): JSX.Element {
  const { state, actions, t } = useUi();
  function change(postsAutomatically: boolean): void {
    actions.changeSettings({ postsAutomatically });
    if (postsAutomatically) onSwitchedOn?.();
  }
  return <Switch name={t("posting.automatic")} on={state.settings.postsAutomatically} onChange={change} />;
}

function PostedLine({ posted: { leaderboard, name, standing, best } }: { posted: Posted }): JSX.Element {
  const { actions, t } = useUi();
  const { place, players } = standing;
  const beaten = shareBeaten(t, standing, measureOf(leaderboard));
  return (
    <div class="suggestion">
      <p role="status">
        <b>{best ? t("records.placeOf", { place, players }) : t("posting.posted")}</b>{" "}
        {beaten && <strong>{beaten}</strong>}{" "}
        <small>{t(best ? "posting.as" : "posting.bestStands", { name: nameText(t, name) })}</small>
      </p>
      <Button icon="trophy" onClick={() => actions.open({ name: "leaderboards", leaderboard })}>
        {t("online.leaderboards")}
      </Button>
    </div>
  );
}

export function PostBox({ result, request }: { result: Result; request: GameRequest }): JSX.Element | null {
  const { state, t } = useUi();
  const { refusal, ask } = useAsking<void>();
  const posting = hasServer() && postingOf(request, result);
  if (!posting || repeatsDaily(state.library.summary.highlights, result)) return null;
  if (result.date && isOverEverywhere(result.date, Date.now())) return null;
  if (posting === "deviceOnly") return <p class="centred faint">{t("posting.deviceOnly")}</p>;
  const status = state.community?.statusOf(result.id);
  const post = (): void => void (status || ask((community) => community.post(result.id)));
  const refused = status?.state === "refused" ? status.refusal : refusal;
  return (
    <div class="aside post-box">
      {!status && (
        <div class="suggestion">
          <p>{t("posting.invitation")}</p>
          <Button look="tile" onClick={post}>
            {t("posting.post")}
          </Button>
        </div>
      )}
      {(status?.state === "sending" || status?.state === "waiting") && (
        <p role="status">{t(`posting.${status.state}`)}</p>
      )}
      {status?.state === "posted" && <PostedLine posted={status.posted} />}
      {refused && <p role="alert">{t("posting.refused", { reason: t(`errors.server.${refused}`) })}</p>}
      {!refused && <AutomaticPosting onSwitchedOn={post} />}
    </div>
  );
}
