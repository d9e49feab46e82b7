// The frame of every page and dialog: a title, a body that scrolls, and a footer.
import type { ComponentChildren, JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";

type Props = {
  title: string;
  size?: "narrow" | "medium" | "wide" | "full";
  noBack?: boolean;
  /** For a body with no controls, which must take the focus itself so that the keyboard can scroll it. */
  textOnly?: boolean;
  class?: string;
  /** The main buttons. They stay in view while the rest scrolls. */
  foot?: ComponentChildren;
  children: ComponentChildren;
};

export function Panel({ title, size = "narrow", noBack, textOnly, foot, children, ...rest }: Props): JSX.Element {
  const { actions, t } = useUi();
  return (
    <div
      class={`panel ${size} ${rest.class ?? ""}`}
      role="dialog"
      aria-modal="true"
      aria-labelledby="panel-title"
      tabIndex={-1}
    >
      <div class="panel-head">
        {!noBack && <Button icon="back" label={t("buttons.back")} onClick={actions.back} />}
        <h2 id="panel-title">{title}</h2>
      </div>
      <div class="panel-body" tabIndex={textOnly ? 0 : undefined}>
        {children}
      </div>
      {foot && <div class="panel-foot">{foot}</div>}
    </div>
  );
}
