// The result of a group: a podium, and every player's figures in the order of their places.

import type { ComponentChildren, JSX } from "preact";
import type { Placing } from "../../model/placings.ts";
import { markedScore } from "../../words/figures.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { MarkedName, Portrait } from "./portrait.tsx";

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

export type Column = Readonly<{ name: string; of(seat: number): ComponentChildren }>;

/** The figures of the round on screen. */
export function roundColumns(t: Translate, { boards }: GameState): Column[] {
  return [
    { name: t("versus.pairsLeft"), of: (seat) => boards[seat].hud.pairsLeft },
    { name: t("hud.score"), of: (seat) => markedScore(boards[seat].hud.tally) },
    { name: t("result.bestCombo"), of: (seat) => `×${boards[seat].hud.combo.best}` },
  ];
}

/** The row of `ownSeat` is marked, if there is one. */
export function Placings({
  game,
  placings,
  columns,
  ownSeat,
}: Props & { columns: readonly Column[]; ownSeat: number }): JSX.Element {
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
            {columns.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {placings.map(({ seat, place }) => (
            <tr key={seat} data-seat={seat} class={seat === ownSeat ? "own" : undefined}>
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
              {columns.map(({ name, of }) => (
                <td key={name}>{of(seat)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
