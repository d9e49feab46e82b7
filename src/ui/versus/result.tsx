// The end of a round or of a match between two boards.

import type { JSX } from "preact";
import type { Outcome } from "../../model/placings.ts";
import { overallPlacings, roundsWon } from "../../model/placings.ts";
import { peopleSeats } from "../../model/players.ts";
import type { HudView } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { markedScore } from "../format.ts";
import { restartOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import { ResultPanel } from "../results/result-panel.tsx";
import type { GameState } from "../state.ts";
import { gameTitle } from "../titles.ts";
import { playerName } from "./names.ts";
import { finishedRounds } from "./rounds.ts";

type Props = { ending: Outcome | "round"; game: GameState };

export function VersusResult({ ending, game }: Props): JSX.Element {
  const ui = useUi();
  const { actions, t } = ui;
  const { request } = game.setup;
  const names = game.boards.map(({ seat }) => playerName(t, game, seat));
  const round = game.outcome ?? "drawn";
  const rounds = game.info.series && finishedRounds(game);
  const outcome = ending === "round" ? round : ending;
  const winner = names[(rounds && ending !== "round" ? overallPlacings(rounds) : game.standings)[0].seat];
  const named = outcome !== "drawn" && peopleSeats(game.info.players).length > 1;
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
      <Button look={ending === "round" ? "tile" : "primary"} onClick={() => restartOrAsk(ui)}>
        {t("buttons.restart")} {ending !== "round" && <small>{t("versus.rematch")}</small>}
      </Button>
      {game.info.duel && (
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
            <td>{rounds && <b>{game.boards.map(({ seat }) => roundsWon(rounds, seat)).join(" : ")}</b>}</td>
            <th scope="col">{names[1]}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(([name, figure]) => (
            <tr key={name}>
              <td>{figure(game.hud)}</td>
              <th scope="row">{name}</th>
              <td>{figure(game.boards[1].hud)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <RelaxedSuggestion />
    </ResultPanel>
  );
}
