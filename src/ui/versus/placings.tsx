// The result of a group: a podium, and every player's figures in the order of their places.

import type { JSX } from "preact";
import { type Placing, roundsWon } from "../../model/placings.ts";
import { useUi } from "../context.ts";
import { markedScore } from "../format.ts";
import type { GameState } from "../state.ts";
import { MarkedName, Portrait } from "./portrait.tsx";
import type { Rounds } from "./rounds.ts";

type Props = { game: GameState; placings: readonly Placing[] };

/** It only pictures what the table says. All who share one of the first three places stand on its step. */
function Podium({ game, placings }: Props): JSX.Element {
  const steps = [2, 1, 3].map((step) => ({ step, placed: placings.filter(({ place }) => place === step) }));
  return (
    <div class="podium" aria-hidden="true">
      {steps
        .filter(({ placed }) => placed.length > 0)
        .map(({ step, placed }) => (
          <div key={step} data-medal={step}>
            <span>
              {placed.map(({ seat }) => (
                <Portrait key={seat} game={game} seat={seat} />
              ))}
            </span>
            <b>{step}</b>
          </div>
        ))}
    </div>
  );
}

/** `rounds` is set in a best of three. The other figures are then those of the round on screen. */
export function Placings({ game, placings, rounds }: Props & { rounds: Rounds | null }): JSX.Element {
  const { t } = useUi();
  return (
    <>
      <Podium game={game} placings={placings} />
      <table class="placings">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("versus.placeColumn")}</span>
            </th>
            <th scope="col">{t("versus.playerColumn")}</th>
            {rounds && <th scope="col">{t("versus.roundsColumn")}</th>}
            <th scope="col">{t("versus.pairsLeft")}</th>
            <th scope="col">{t("hud.score")}</th>
            <th scope="col">{t("result.bestCombo")}</th>
          </tr>
        </thead>
        <tbody>
          {placings.map(({ seat, place }) => {
            const { pairsLeft, tally, combo } = game.boards[seat].hud;
            return (
              <tr key={seat} data-seat={seat}>
                <td>
                  <b class="medal" data-medal={place}>
                    {place}
                  </b>
                </td>
                <th scope="row">
                  <span>
                    <Portrait game={game} seat={seat} />
                    <MarkedName game={game} seat={seat} />
                  </span>
                </th>
                {rounds && <td>{roundsWon(rounds, seat)}</td>}
                <td>{pairsLeft}</td>
                <td>{markedScore(tally)}</td>
                <td>×{combo.best}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
