// The end of a round or of a match between several boards.

import type { JSX } from "preact";
import type { Outcome, Placing } from "../../model/placings.ts";
import { outcomeFor, overallPlacings, placeOfSeat, roundsWon } from "../../model/placings.ts";
import { isGroup, peopleSeats } from "../../model/players.ts";
import { rankedMsOf } from "../../model/ranked-time.ts";
import type { HudView } from "../../model/view.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import { ResultPanel } from "../results/result-panel.tsx";
import { type ComparedRow, SideBySide } from "../results/side-by-side.tsx";
import { MOODS_AT_END } from "../rivals/mood.ts";
import { RivalSpeech } from "../rivals/rival-face.tsx";
import type { GameState } from "../state.ts";
import { playerName } from "./names.ts";
import { nextStep } from "./next-step.ts";
import { Placings, roundColumns } from "./placings.tsx";
import { finishedRounds, type Rounds } from "./rounds.ts";

type Props = { ending: Outcome | "round"; game: GameState };

/** A race is decided by the time with its item penalties, so that is shown too. */
function Comparison({ game, rounds }: { game: GameState; rounds: Rounds | null }): JSX.Element {
  const { t } = useUi();
  const { boards, info, setup } = game;
  const row = (name: string, of: (hud: HudView) => ComparedRow["values"][number]): ComparedRow => ({
    name,
    values: boards.map(({ hud }) => of(hud)),
  });
  const time = row(t("hud.time"), (hud) =>
    hud.status.outcome === "won" ? preciseTime(t.language, rankedMsOf(hud, setup.rules)) : undefined,
  );
  return (
    <SideBySide
      names={boards.map(({ seat }) => playerName(t, game, seat))}
      between={rounds && <b>{boards.map(({ seat }) => roundsWon(rounds, seat)).join(" : ")}</b>}
      rows={[
        ...(info.opponent === "ghost" ? [time] : []),
        row(t("versus.pairsLeft"), (hud) => hud.pairsLeft),
        row(t("hud.score"), (hud) => markedScore(hud.tally)),
        row(t("result.bestCombo"), (hud) => `×${hud.combo.best}`),
      ]}
    />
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
