// The buttons above the board: undo, redo, and the ways to paint.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { historyShortcut } from "../../input/keyboard.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Icon, PathIcon } from "../parts/icon.tsx";
import type { Mirrors } from "./painting.ts";
import type { Edits } from "./use-history.ts";

export type Tools = Mirrors & Readonly<{ fill: boolean }>;

const ICONS = {
  fill: "M8 2l10 10-7 7-8-8 7-7M3.5 11.5h14M20.5 16c-3.5 5 3.5 5 0 0z",
  across: "M12 2v3M12 8.5v2M12 13.5v2M12 19v3M8.5 6v12H2zM15.5 6v12H22z",
  down: "M2 12h3M8.5 12h2M13.5 12h2M19 12h3M6 8.5h12V2zM6 15.5h12V22z",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
};

type Props = { edits: Edits; tools: Tools; onTools(tools: Tools): void; onClear(): void };

export function Toolbar({ edits, tools, onTools, onClear }: Props): JSX.Element {
  const { t } = useUi();
  useLayoutEffect(() => {
    function follow(event: KeyboardEvent): void {
      const step = (event.ctrlKey || event.metaKey) && !event.altKey && historyShortcut(event);
      // What has been typed into a field, but not sent yet, has the browser's own undo.
      const { target } = event;
      const unsent =
        target instanceof HTMLInputElement && target.type === "text" && target.value !== target.defaultValue;
      if (!step || unsent) return;
      event.preventDefault();
      edits[step]();
    }
    addEventListener("keydown", follow);
    return () => removeEventListener("keydown", follow);
  });

  /** It is never `disabled`, which would drop the focus after the last step. */
  const stepButton = (step: "undo" | "redo", label: string, possible: boolean): JSX.Element => (
    <button
      type="button"
      class="button glass bare"
      aria-label={label}
      title={label}
      aria-disabled={!possible}
      onClick={edits[step]}
    >
      <Icon name={step} />
    </button>
  );
  const toggle = (tool: keyof Tools, label: string): JSX.Element => (
    <Button
      icon={<PathIcon path={ICONS[tool]} />}
      label={label}
      pressed={tools[tool]}
      onClick={() => onTools({ ...tools, [tool]: !tools[tool] })}
    />
  );
  return (
    <div class="editor-tools" role="toolbar" aria-label={t("editor.tools")}>
      {stepButton("undo", t("buttons.undo"), edits.canUndo)}
      {stepButton("redo", t("buttons.redo"), edits.canRedo)}
      {toggle("fill", t("editor.fill"))}
      {toggle("across", t("editor.mirrorAcross"))}
      {toggle("down", t("editor.mirrorDown"))}
      <Button icon={<PathIcon path={ICONS.clear} />} label={t("editor.clear")} onClick={onClear} />
    </div>
  );
}
