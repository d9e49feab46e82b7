// The entries of a public leaderboard: a podium, the list, and the player's own neighbourhood.
import type { JSX } from "preact";
import type { PlayerName } from "../../model/room.ts";
import type { Measure } from "../../modes/public-leaderboards.ts";
import type { Entry, LeaderboardPage } from "../../net/api.ts";
import { nameText } from "../../words/player-name.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { animalInName } from "../versus/animals.ts";
import { AnimalPortrait } from "../versus/portrait.tsx";
import { figureOf } from "./standing.ts";
import { Trouble, useAsking } from "./use-server.tsx";

type Props = { page: LeaderboardPage; measure: Measure | null };

const nameIn = ({ name, generatedName }: Entry): PlayerName => generatedName ?? name;

/** The player's own ring has the colour that it has in a room, and everybody else's is gold. */
export function NamePortrait({ name, own }: { name: PlayerName; own: boolean }): JSX.Element {
  return <AnimalPortrait animal={animalInName(name)} seat={own ? 0 : -1} />;
}

/** It only pictures what the list says. */
function Podium({ page: { entries }, measure }: Props): JSX.Element {
  const ui = useUi();
  const { t } = ui;
  const steps = [1, 0, 2].flatMap((index) => entries.at(index) ?? []);
  return (
    <div class="champions" aria-hidden="true">
      {steps.map((entry) => (
        <div key={entry.id} data-medal={entry.place}>
          <NamePortrait name={nameIn(entry)} own={entry.own} />
          <bdi>{nameText(t, nameIn(entry))}</bdi>
          <b>{figureOf(ui, entry, measure)}</b>
        </div>
      ))}
    </div>
  );
}

export function Entries({ page, measure }: Props): JSX.Element {
  const ui = useUi();
  const { t } = ui;
  const { refusal, ask } = useAsking<void>();
  const gap = page.players > page.entries.length + page.around.length;

  function row(entry: Entry): JSX.Element {
    const { id, place, own } = entry;
    const name = nameText(t, nameIn(entry));
    return (
      <li
        key={id}
        value={place}
        aria-current={own || undefined}
        class={gap && entry === page.around[0] ? "apart" : undefined}
      >
        <b class={place <= 3 ? "medal" : "place"} data-medal={place}>
          {place}
        </b>
        <NamePortrait name={nameIn(entry)} own={own} />
        <bdi>{name}</bdi>
        <b>{figureOf(ui, entry, measure)}</b>
        <Button icon="play" label={t("community.watch", { name })} onClick={() => ask(({ watch }) => watch(id))} />
        <Button icon="flag" label={t("community.race", { name })} onClick={() => ask(({ race }) => race(id))} />
      </li>
    );
  }

  return (
    <>
      <Podium page={page} measure={measure} />
      <Trouble refusal={refusal} />
      <ol class="entries">{[...page.entries, ...page.around].map(row)}</ol>
    </>
  );
}
