// The card of the game that has just ended, with the name on it and the link that it holds.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, nameFits } from "../../model/names.ts";
import type { Result } from "../../model/records.ts";
import { ShortenableLink } from "../community/short-link.tsx";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { cardOf } from "./card.ts";
import { CardButtons } from "./card-buttons.tsx";
import { CARD, MAX_QR_CHARACTERS } from "./paint-card.ts";
import { useCardPicture } from "./use-card-picture.ts";

/** The name is stored when the field is left or Enter is pressed, so that the card is not painted for every letter. */
function NameField(): JSX.Element {
  const { state, actions, t } = useUi();
  const [typed, setTyped] = useState(state.settings.name);
  const fits = nameFits(typed.trim());
  return (
    <label class="card-name">
      {t("card.name")}
      <input
        autocomplete="off"
        dir="auto"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={() => fits && actions.changeSettings({ name: typed.trim() })}
      />
      {!fits && <p role="alert">{t("result.nameTooLong", { limit: MAX_NAME_LENGTH })}</p>}
    </label>
  );
}

type Props = { result: Result; game: GameState; children: ComponentChildren };

export function ResultCard({ result, game, children }: Props): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const card = cardOf(ui, result, game, state.settings.name);
  const [shortened, setShortened] = useState<{ long: string; short: string } | null>(null);
  const link = shortened?.long === card.link ? shortened.short : card.link;
  const fits = link.length <= MAX_QR_CHARACTERS;
  const shown = fits ? card : { ...card, caption: t("card.scanToPlay") };
  const picture = useCardPicture(game.setup, shown, fits ? link : actions.linkTo(""));
  const painted = picture === "failed" ? null : picture;
  return (
    <div class="result-card">
      <div class="card-picture">
        {painted && <img {...CARD} src={painted.url} alt={t("card.alt", { game: card.game, mark: card.mark })} />}
        {!picture && <p role="status">{t("card.painting")}</p>}
        {picture === "failed" && <p role="alert">{t("card.failed")}</p>}
      </div>
      <div class="beside-card">
        {painted && <CardButtons picture={painted} text={`${card.invitation} ${link}`} />}
        <NameField />
        {!fits && <p class="faint">{t("card.tooLarge")}</p>}
        <ShortenableLink
          key={card.link}
          name={t("replay.boardLink")}
          link={card.link}
          onShortened={(short) => setShortened({ long: card.link, short })}
        />
        {children}
      </div>
    </div>
  );
}
