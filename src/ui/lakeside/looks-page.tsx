// The page on which the tile back, the ribbon and the lead instrument are tried and chosen.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LOOK_KINDS, LOOKS, type Look } from "../../content/lakeside.ts";
import { SAMPLE_FACE } from "../../content/look-pictures.ts";
import { lookInUse } from "../../progress/rewards.ts";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { Medallion } from "./medallion.tsx";
import { backStyle, cssPicture, rewardName, ribbonStyle } from "./reward.tsx";

export function LooksPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { looks } = state.settings;
  const { lanterns } = state.library.summary.totals;
  // A look that has not been earned yet can be tried here all the same.
  const [tried, setTried] = useState<Look | null>(null);
  const back = tried?.kind === "back" ? tried : lookInUse("back", looks, lanterns);
  const ribbon = tried?.kind === "ribbon" ? tried : lookInUse("ribbon", looks, lanterns);

  function press(look: Look): void {
    setTried(look);
    if (look.kind === "lead") actions.cue(look.name);
    if (look.lanterns <= lanterns) actions.changeSettings({ looks: { ...looks, [look.kind]: look.name } });
  }

  function caption(): string {
    if (!tried) return t("lakeside.onlyLooks");
    const name = rewardName(t, tried);
    return tried.lanterns > lanterns
      ? t("lakeside.locked", { name, count: tried.lanterns - lanterns })
      : t("lakeside.inUse", { name });
  }

  const stage = { ...backStyle(back.name), ...ribbonStyle(ribbon.name), "--face": cssPicture(SAMPLE_FACE) };
  return (
    <Panel title={t("lakeside.looksTitle")} size="medium" class="looks">
      <div class="look-stage">
        <div style={stage} aria-hidden="true">
          <i class="face-down" />
          <i class="face-up" />
          <i class="link-ribbon" />
          <i class="face-up" />
          <i class="face-down" />
        </div>
        <p role="status">{caption()}</p>
      </div>
      {LOOK_KINDS.map((kind) => (
        <fieldset key={kind}>
          <legend>{t(`lakeside.kinds.${kind}`)}</legend>
          <div class="medallions">
            {LOOKS.filter((look) => look.kind === kind).map((look) => {
              const [locked, name] = [look.lanterns > lanterns, t(`lakeside.looks.${look.name}`)];
              return (
                <Medallion
                  key={look.name}
                  reward={look}
                  name={name}
                  pressed={look === lookInUse(kind, looks, lanterns)}
                  onClick={() => press(look)}
                >
                  {locked && <Icon name="lock" />}
                  {locked ? look.lanterns : name}
                </Medallion>
              );
            })}
          </div>
        </fieldset>
      ))}
    </Panel>
  );
}
