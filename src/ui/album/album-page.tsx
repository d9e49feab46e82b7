// The album of seals: three leaves of paper, and under them what the chosen seal asks for.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LeafName, SealName } from "../../content/seals.ts";
import { ALBUM_LEAVES, LEAF_NAMES } from "../../content/seals.ts";
import type { Settings } from "../../model/records.ts";
import { modeNamed } from "../../modes/index.ts";
import type { SealProgress } from "../../progress/seals.ts";
import { clockTime, preciseTime } from "../../words/figures.ts";
import { modeTitle } from "../../words/titles.ts";
import type { Translate } from "../../words/translate.ts";
import { type Ui, useUi } from "../context.ts";
import { requestFor, startOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Page } from "../state.ts";
import { SealPrint, useSeals } from "./seal-print.tsx";
import "./album.css";

/** Where the difficulty that the player chose last might not do. */
const CHOICES: Partial<Record<SealName, Partial<Settings>>> = {
  swift: { lastLevel: "easy" },
  unaided: { lastLevel: "hard" },
};

/** Leads to the page or the game in which a seal can be earned. */
function goFor(ui: Ui, name: SealName, mode: string): void {
  const page: Page | undefined = name === "pastDay" ? { name: "calendar" } : modeNamed(mode).card.setupPage;
  if (page) ui.actions.open(page);
  else startOrAsk(ui, requestFor(ui, mode, CHOICES[name]));
}

/** A single feat has no progress to show. */
function progressText(t: Translate, { rule, value }: SealProgress): string | null {
  if (rule.kind === "time") return value ? t("album.bestSoFar", { time: preciseTime(t.language, value) }) : null;
  return rule.goal > 1 ? `${value ?? 0} / ${rule.goal}` : null;
}

type PlaceProps = { seal: SealProgress; chosen: boolean; onChoose(): void };

function Place({ seal, chosen, onChoose }: PlaceProps): JSX.Element {
  const { t } = useUi();
  const { name, earned, part, rule } = seal;
  return (
    <button
      type="button"
      data-seal={name}
      data-earned={earned !== null}
      data-preselected={chosen || undefined}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <SealPrint name={name} blank={!earned} />
      <b>{t(`album.seals.${name}.name`)}</b>
      {!earned && rule.goal > 1 && <i class="seal-progress" style={{ "--part": part }} />}
      <span class="visually-hidden">
        {": "}
        {earned ? t("album.earned") : [t("album.notYet"), progressText(t, seal)].filter(Boolean).join(", ")}
      </span>
    </button>
  );
}

function LeafTitle({ leaf, seals }: { leaf: LeafName; seals: readonly SealProgress[] }): JSX.Element {
  const { t } = useUi();
  return (
    <header>
      <h3>{t(`album.leaves.${leaf}.name`)}</h3>
      <p>{t(`album.leaves.${leaf}.line`)}</p>
      <b>
        {seals.filter(({ earned }) => earned).length} / {seals.length}
      </b>
    </header>
  );
}

function Caption({ seal }: { seal: SealProgress }): JSX.Element {
  const ui = useUi();
  const { state, t } = ui;
  const { name, earned, rule } = seal;
  const { mode } = rule;
  const goal = rule.kind === "time" ? clockTime(rule.goal) : rule.goal;
  const day = earned && new Date(earned.at).toLocaleDateString(state.language, { dateStyle: "medium" });
  return (
    <div class="seal-caption">
      <span class="paper">
        <SealPrint key={name} name={name} blank={!earned} />
      </span>
      <p aria-live="polite">
        <b>{t(`album.seals.${name}.name`)}</b> {t(`album.seals.${name}.rule`, { goal })}{" "}
        <small>{day ? t("album.earnedOn", { day }) : (progressText(t, seal) ?? t("album.notYet"))}</small>
      </p>
      {!earned && mode && (
        <Button look="primary" onClick={() => goFor(ui, name, mode)}>
          {t("album.try")} <small>{modeTitle(t, mode)}</small>
        </Button>
      )}
    </div>
  );
}

export function AlbumPage({ seal: opened }: { seal?: SealName }): JSX.Element {
  const { t } = useUi();
  const seals = useSeals();
  const missing = seals.filter(({ earned }) => !earned);
  const nearest = missing.reduce((best, seal) => (seal.part > best.part ? seal : best), missing[0] ?? seals[0]);
  const [chosen, setChosen] = useState(opened ?? nearest.name);
  useLayoutEffect(() => document.querySelector(`[data-seal=${chosen}]`)?.scrollIntoView({ block: "nearest" }), []);
  const title = t("album.titleWithCount", { count: seals.length - missing.length, all: seals.length });
  return (
    <Panel
      title={title}
      size="full"
      class="album"
      foot={<Caption seal={seals.find(({ name }) => name === chosen) ?? nearest} />}
    >
      <div class="leaves">
        {LEAF_NAMES.map((leaf) => {
          const onLeaf = seals.filter(({ name }) => ALBUM_LEAVES[leaf].some((each) => each === name));
          return (
            <section key={leaf} class="leaf paper" aria-label={t(`album.leaves.${leaf}.name`)}>
              <LeafTitle leaf={leaf} seals={onLeaf} />
              {onLeaf.map((seal) => (
                <Place
                  key={seal.name}
                  seal={seal}
                  chosen={seal.name === chosen}
                  onChoose={() => setChosen(seal.name)}
                />
              ))}
            </section>
          );
        })}
      </div>
    </Panel>
  );
}
