// The end of a round or of a match between two boards.
import type { JSX } from "preact";
import { isTwoPeople, winsOf } from "../../content/versus.ts";
import type { Outcome } from "../../model/versus.ts";
import type { HudView } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { gameTitle, markedScore } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import { ResultPanel } from "../results/result-panel.tsx";
import type { BoardState, GameState } from "../state.ts";
import { sideNames } from "./names.ts";

type Props = { ending: Outcome | "round"; game: GameState; rival: BoardState };

export function VersusResult({ ending, game, rival }: Props): JSX.Element {
  const ui = useUi();
  const { actions, t } = ui;
  const { request } = game.setup;
  const names = sideNames(ui, request);
  const round = game.outcome ?? "drawn";
  const rounds = request.mode === "versus" && request.rounds > 1 ? [...request.past, round] : null;
  const outcome = ending === "round" ? round : ending;
  const winner = names[outcome === "won" ? 0 : 1];
  const named = outcome !== "drawn" && isTwoPeople(request);
  const verdict = named ? t("versus.winner", { name: winner }) : t(`versus.outcomes.${outcome}`);
  const title =
    ending !== "round" ? verdict : named ? t("versus.roundTo", { name: winner }) : t(`versus.roundOutcomes.${outcome}`);
  const figures: [string, (hud: HudView) => string | number][] = [
    [t("versus.pairsLeft"), (hud) => hud.pairsLeft],
    [t("hud.score"), (hud) => markedScore(hud.tally)],
    [t("result.bestCombo"), (hud) => `×${hud.combo.best}`],
  ];
  const buttons = (
    <>
      {ending === "round" && (
        <Button look="primary" onClick={actions.nextRound}>
          {t("versus.nextRound")}
        </Button>
      )}
      <Button look={ending === "round" ? "tile" : "primary"} onClick={actions.restart}>
        {t("buttons.restart")} {ending !== "round" && <small>{t("versus.rematch")}</small>}
      </Button>
      {request.mode === "versus" && request.duel && (
        <Button look="tile" onClick={actions.showMap}>
          {t("campaign.map")}
        </Button>
      )}
      <Button look="tile" onClick={actions.mainMenu}>
        {t("buttons.mainMenu")}
      </Button>
    </>
  );
  return (
    <ResultPanel title={title} buttons={buttons}>
      <p class="centred faint">
        {[gameTitle(t, request), rounds && t("versus.round", { number: rounds.length })].filter(Boolean).join(" · ")}
      </p>
      <table class="comparison">
        <thead>
          <tr>
            <th scope="col">{names[0]}</th>
            <td>{rounds && <b>{winsOf(rounds).join(" : ")}</b>}</td>
            <th scope="col">{names[1]}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(([name, figure]) => (
            <tr key={name}>
              <td>{figure(game.hud)}</td>
              <th scope="row">{name}</th>
              <td>{figure(rival.hud)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <RelaxedSuggestion />
    </ResultPanel>
  );
}
