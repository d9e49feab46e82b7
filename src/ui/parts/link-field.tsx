// A link to copy.
import type { ComponentChildren, JSX } from "preact";
import { useUi } from "../context.ts";
import { CopyButton } from "./copy-button.tsx";

type Props = { name: string; link: string; children?: ComponentChildren };

export function LinkField({ name, link, children }: Props): JSX.Element {
  const { t } = useUi();
  return (
    <fieldset>
      <legend>{name}</legend>
      <div class="row name-form">
        <input readOnly aria-label={name} value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton text={link} label={t("replay.copy")} />
        {children}
      </div>
    </fieldset>
  );
}
