// The end of a round or of a match between several boards.

import type { JSX } from "preact";
import type { Outcome, Placing } from "../../model/placings.ts";
import { outcomeFor, overallPlacings, placeOfSeat, roundsWon } from "../../model/placings.ts";
import { isGroup, peopleSeats } from "../../model/players.ts";
import type { HudView } from "../../model/view.ts";
import { markedScore } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import { ResultPanel } from "../results/result-panel.tsx";
import { MOODS_AT_END } from "../rivals/mood.ts";
import { RivalSpeech } from "../rivals/rival-face.tsx";
import type { GameState } from "../state.ts";
import { playerName } from "./names.ts";
import { nextStep } from "./next-step.ts";
import { Placings, roundColumns } from "./placings.tsx";
import { finishedRounds, type Rounds } from "./rounds.ts";

type Props = { ending: Outcome | "round"; game: GameState };

/** The figures of two players, side by side. */
function Comparison({ game, rounds }: { game: GameState; rounds: Rounds | null }): JSX.Element {
  const { t } = useUi();
  const names = game.boards.map(({ seat }) => playerName(t, game, seat));
  const figures: [string, (hud: HudView) => string | number][] = [
    [t("versus.pairsLeft"), (hud) => hud.pairsLeft],
    [t("hud.score"), (hud) => markedScore(hud.tally)],
    [t("result.bestCombo"), (hud) => `×${hud.combo.best}`],
  ];
  return (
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
  );
}

function titleForTwo(t: Translate, { ending, game }: Props, placings: readonly Placing[]): string {
  const outcome = outcomeFor(placings, 0);
  const name = playerName(t, game, placings[0].seat);
  const named = outcome !== "drawn" && peopleSeats(game.info.players).length > 1;
  if (ending === "round") return named ? t("versus.roundTo", { name }) : t(`versus.roundOutcomes.${outcome}`);
  return named ? t("versus.winner", { name }) : t(`versus.outcomes.${outcome}`);
}

export function titleForGroup(t: Translate, { ending }: Props, placings: readonly Placing[], seat = 0): string {
  const own = placeOfSeat(placings, seat);
  const shared = placings.filter(({ place }) => place === own).length > 1;
  const place = shared ? t("versus.sharedPlace", { place: own }) : t("versus.finalPlace", { place: own });
  if (ending === "round") return t("versus.roundPlace", { place });
  return ending === "won" ? t("versus.winningPlace", { place }) : place;
}

export function VersusResult({ ending, game }: Props): JSX.Element {
  const ui = useUi();
  const { t } = ui;
  const { request } = game.setup;
  const { duel } = game.info;
  const rounds = game.info.series && finishedRounds(game);
  const placings = rounds && ending !== "round" ? overallPlacings(rounds) : game.standings;
  const group = isGroup(game.boards);
  const roundsColumn = rounds
    ? [{ name: t("versus.roundsColumn"), of: (seat: number) => roundsWon(rounds, seat) }]
    : [];
  const title = (group ? titleForGroup : titleForTwo)(t, { ending, game }, placings);
  return (
    <ResultPanel title={title} next={nextStep(ui, game.info, ending)} restartNote={t("versus.rematch")}>
      <p class="centred faint">
        {[gameTitle(t, request), rounds && t("versus.round", { number: rounds.length })].filter(Boolean).join(" · ")}
      </p>
      {duel && ending !== "round" && (
        <RivalSpeech
          duel={duel.number}
          mood={MOODS_AT_END[ending]}
          line={t(`campaign.rivalLines.${duel.number}.${ending}`)}
        />
      )}
      {group ? (
        <Placings game={game} placings={placings} columns={[...roundsColumn, ...roundColumns(t, game)]} ownSeat={0} />
      ) : (
        <Comparison game={game} rounds={rounds} />
      )}
      <RelaxedSuggestion />
    </ResultPanel>
  );
}
