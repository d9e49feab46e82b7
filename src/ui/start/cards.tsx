// The cards of the Start page, each built from its mode's descriptor.

import type { JSX } from "preact";
import { DIFFICULTIES } from "../../model/game.ts";
import type { MODES } from "../../modes/index.ts";
import type { Badge } from "../../modes/mode.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { startMode } from "../new-game.ts";
import { PathIcon } from "../parts/icon.tsx";

type ModeProps = { mode: (typeof MODES)[number] };

type CardProps = {
  picture: JSX.Element;
  name: string;
  line?: string;
  tag?: string;
  last?: boolean;
  onClick(): void;
};

export function CardButton({ picture, name, line, tag, last, onClick }: CardProps): JSX.Element {
  return (
    <button type="button" class="card" aria-current={last} onClick={onClick}>
      {picture}
      <b>
        {name} {tag && <span class="tag">{tag}</span>}
      </b>
      {line && <span>{line}</span>}
    </button>
  );
}

function badgeText(t: Translate, { level, done, streak, solved }: Badge): string {
  const parts = [
    level && t("campaign.level", { number: level }),
    done && "✓",
    solved && `✓ ${solved}`,
    streak && t("modes.daily.streak", { days: streak }),
  ];
  return parts.filter(Boolean).join(" ");
}

function pictureOf({ name, card }: ModeProps["mode"]): JSX.Element {
  if (card.icon) return <PathIcon path={card.icon} />;
  const { href } = new URL(`../../../assets/modes/${name}.svg`, import.meta.url);
  return <img src={href} alt="" width="400" height="300" />;
}

/** A card with difficulties has their buttons in place of its line. */
export function ModeCard({ mode }: ModeProps): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { setupPage, difficulties, badge } = mode.card;
  const line = t(`modes.${mode.name}.line`);
  const last = mode.name === state.settings.lastMode;
  return (
    <li>
      <CardButton
        picture={pictureOf(mode)}
        name={t(`modes.${mode.name}.name`)}
        line={difficulties ? undefined : line}
        tag={badge && badgeText(t, badge(state.library.summary, state.today))}
        last={last}
        onClick={() => (setupPage ? actions.open(setupPage) : startMode(ui, mode.name))}
      />
      {difficulties && (
        <fieldset class="difficulties" aria-label={line}>
          {DIFFICULTIES.map((lastLevel) => (
            <button
              key={lastLevel}
              type="button"
              class="button tile"
              aria-current={last && lastLevel === state.settings.lastLevel}
              onClick={() => startMode(ui, mode.name, { lastLevel })}
            >
              {t(`difficulties.${lastLevel}`)}{" "}
              <small>{t("modes.classic.faces", { count: difficulties[lastLevel].kinds })}</small>
            </button>
          ))}
        </fieldset>
      )}
    </li>
  );
}
