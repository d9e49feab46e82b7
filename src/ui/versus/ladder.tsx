// The ladder of the computer's ranks, from which the player picks an opponent.

import type { JSX } from "preact";
import { DIFFICULTIES } from "../../model/game.ts";
import { RANKS, type Rank, rankOf, usualPairMs } from "../../model/ranks.ts";
import { beatenRanks } from "../../progress/ladder.ts";
import { decimalText } from "../../words/figures.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { Choices } from "../parts/choices.tsx";
import { PathIcon } from "../parts/icon.tsx";
import { rankTitle } from "./names.ts";
import { RankEmblem } from "./portrait.tsx";

const TICK_ICON = "M5 13l5 5 9-11";

/** Easy, normal or hard, for the three ranks that have such a name. */
function difficultyName(t: Translate, rank: Rank): string | undefined {
  const difficulty = DIFFICULTIES.find((each) => rankOf(each) === rank);
  return difficulty && t(`difficulties.${difficulty}`);
}

export function Ladder({ chosen, onChoose }: { chosen: Rank; onChoose(rank: Rank): void }): JSX.Element {
  const { state, t } = useUi();
  const beaten = beatenRanks(state.library.summary.highlights);
  const factsOf = (rank: Rank): string[] =>
    [
      rankTitle(t, rank),
      difficultyName(t, rank),
      t("versus.rankPace", { seconds: decimalText(state.language, usualPairMs(rank) / 1000) }),
      beaten.includes(rank) && t("versus.beaten"),
    ].filter((fact) => typeof fact === "string");
  return (
    <div>
      <Choices
        class="ladder"
        legend={t("versus.ladder", { beaten: beaten.length, ranks: RANKS.length })}
        options={RANKS}
        value={chosen}
        name={(rank) => factsOf(rank).join(", ")}
        show={(rank) => (
          <span class="rung" style={{ "--rank": rank }} data-beaten={beaten.includes(rank)}>
            <RankEmblem rank={rank} />
            <span class="step">
              <b>
                {rank}
                {beaten.includes(rank) && <PathIcon path={TICK_ICON} />}
              </b>
              <small>{t(`versus.ranks.${rank}`)}</small>
              <small class="difficulty">{difficultyName(t, rank)}</small>
            </span>
          </span>
        )}
        onChoose={onChoose}
      />
      <p class="ladder-caption centred faint">{factsOf(chosen).join(" · ")}</p>
    </div>
  );
}
