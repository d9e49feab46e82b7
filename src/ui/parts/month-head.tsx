// The name of a month, between the buttons that turn to an earlier and a later one.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";
import { PathIcon } from "./icon.tsx";
import "./month-head.css";

/** A way that leads nowhere is false, and has no button. */
type Props = { name: string; onEarlier: (() => void) | false; onLater: (() => void) | false };

export function MonthHead({ name, onEarlier, onLater }: Props): JSX.Element {
  const { t } = useUi();
  return (
    <div class="month-head">
      {onEarlier && (
        <Button icon={<PathIcon path="M16 6v12l-9-6z" />} label={t("daily.monthBefore")} onClick={onEarlier} />
      )}
      <h3 aria-live="polite">{name}</h3>
      {onLater && <Button icon={<PathIcon path="M8 6v12l9-6z" />} label={t("daily.monthAfter")} onClick={onLater} />}
    </div>
  );
}
