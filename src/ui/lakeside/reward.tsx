// The picture, the name and the place of something that the lanterns earn.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BackName, Reward, RibbonName, SightName } from "../../content/lakeside.ts";
import { BACKS, INSTRUMENT_PICTURES, RIBBONS } from "../../content/look-pictures.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { cssColour } from "../css-colour.ts";
import "./reward.css";

/** A larger portrait would take long to colour, and the largest is about this size on a 4K screen. */
const LARGEST_PORTRAIT = 320;

export function cssPicture(svg: string): string {
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

export function backStyle(name: BackName): Record<string, string> {
  return { "--back": cssPicture(BACKS[name].picture), "--edge": cssColour(BACKS[name].edge) };
}

export function ribbonStyle(name: RibbonName): Record<string, string> {
  return { "--ribbon": cssPicture(RIBBONS[name].picture), "--glow": cssColour(RIBBONS[name].glow) };
}

export function rewardName(t: Translate, reward: Reward): string {
  if (reward.kind === "sight") return t(`lakeside.sights.${reward.name}.name`);
  return t(`lakeside.called.${reward.kind}`, { name: t(`lakeside.looks.${reward.name}`) });
}

function Portrait({ name }: { name: SightName }): JSX.Element {
  const { lakeside } = useUi().state;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const side = Math.min(
      LARGEST_PORTRAIT,
      Math.ceil((frame.current?.offsetWidth ?? 0) * Math.max(1.5, devicePixelRatio)),
    );
    if (lakeside && side > 0) frame.current?.replaceChildren(lakeside.paintPortrait(name, side));
  }, [lakeside, name]);
  return <i ref={frame} class="portrait-of-sight" />;
}

export function RewardPicture({ reward }: { reward: Reward }): JSX.Element {
  return (
    <span class="prize" aria-hidden="true">
      {reward.kind === "sight" && <Portrait name={reward.name} />}
      {reward.kind === "back" && <i class="face-down" style={backStyle(reward.name)} />}
      {reward.kind === "ribbon" && <i class="link-ribbon" style={ribbonStyle(reward.name)} />}
      {reward.kind === "lead" && (
        <i class="instrument" style={{ backgroundImage: cssPicture(INSTRUMENT_PICTURES[reward.name]) }} />
      )}
    </span>
  );
}

/** Lies over the sight's place in the scenery. */
export function Spot({
  name,
  children,
  ...rest
}: {
  name: SightName;
  class: string;
  children?: ComponentChildren;
}): JSX.Element | null {
  const spot = useUi().state.lakeside?.spotOf(name);
  if (!spot) return null;
  const style = { left: `${spot.x}px`, top: `${spot.y}px`, "--radius": `${spot.radius}px` };
  return (
    <div class={`sight-spot ${rest.class}`} style={style} aria-hidden="true">
      {children}
    </div>
  );
}
